import type { ReactNode } from 'react';
import { ButtonLink } from '~/components/button';
import { telHref } from '~/i18n/addresses';
import { useReloadOnce } from '~/loading/outdated-tab';
import { useShell } from '~/shell/shell-context';
import { MessageScreen } from './message-screen';

export function ErrorScreen(): ReactNode {
  const { company, error } = useShell();
  if (useReloadOnce()) return null;
  return (
    <MessageScreen brand={company.brand} title={error.title} description={error.description}>
      <ButtonLink href={telHref(company.phone)} variant="emergency">
        {`${error.hotline} ${company.phone}`}
      </ButtonLink>
      <ButtonLink href="/" variant="outline">
        {error.home}
      </ButtonLink>
    </MessageScreen>
  );
}
