import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import { LegalPage } from '~/components/legal-page';
import { useShell } from '~/router/shell-context';
import { openPreferences } from '~/consent/consent';
import { getContent } from '~/content/.server/content';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  return (await getContent(request)).pages['privacy-policy'];
}

export default function PrivacyPolicy({ loaderData }: Route.ComponentProps): ReactNode {
  const reopen = (
    <Button onClick={openPreferences} data-needs-scripts data-screen-only>
      {useShell().footer.preferences}
    </Button>
  );
  return <LegalPage page={loaderData} extras={new Map([['privacy-preferences', reopen]])} />;
}
