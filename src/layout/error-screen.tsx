import type { ReactNode } from 'react';
import copy from 'virtual:error-screen';
import { ButtonLink } from '~/components/button';
import { telHref } from '~/i18n/addresses';
import { MessageScreen } from './message-screen';

/** Its words are bundled, since it must work when loading the content has failed. */
export function ErrorScreen(): ReactNode {
  return (
    <main>
      <MessageScreen brand={copy.brand} title={copy.title} description={copy.description}>
        <ButtonLink href={telHref(copy.phone)} variant="emergency">
          {`${copy.hotline} ${copy.phone}`}
        </ButtonLink>
        <ButtonLink href="/" variant="outline">
          {copy.home}
        </ButtonLink>
      </MessageScreen>
    </main>
  );
}
