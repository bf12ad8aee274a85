import IconSearch from '@tabler/icons-react/icons/IconSearch';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Button, ButtonLink } from '~/components/button';
import { localise } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';
import { useHydrated } from '~/router/use-hydrated';
import { MessageScreen } from '~/layout/message-screen';
import { openSearch } from '~/search/search';
import { Suggestion } from './suggestion';

export default function NotFound(): ReactNode {
  const { notFound, navigation, company, language } = useShell();
  const { pathname } = useLocation();
  const folders = [localise('/services/', language), `${language.base}/services/`];
  // One 404.html answers every unknown address, so the address counts only after hydration.
  const isService = useHydrated() && folders.some((folder) => pathname.startsWith(folder));
  const { title, description, action } = isService ? notFound.service : notFound.page;

  return (
    <MessageScreen brand={company.brand} title={title} description={description}>
      <ButtonLink href={isService ? '/services' : '/'} arrow>
        {action}
      </ButtonLink>
      <Button
        variant="outline"
        icon={<IconSearch size={18} aria-hidden />}
        onClick={openSearch}
        data-needs-scripts
      >
        {navigation.search}
      </Button>
      <Suggestion key={pathname} pathname={pathname} />
    </MessageScreen>
  );
}
