import type { ReactNode } from 'react';
import { LegalPage } from '~/components/legal-page';
import { getContent, requirePage } from '~/content/.server/content';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  return requirePage(await getContent(request), 'terms');
}

export default function Terms({ loaderData }: Route.ComponentProps): ReactNode {
  return <LegalPage page={loaderData} />;
}
