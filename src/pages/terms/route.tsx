import type { ReactNode } from 'react';
import { Document } from '~/components/document';
import { getContent, requirePage } from '~/content/.server/content';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  return requirePage(await getContent(request), 'terms');
}

export default function Terms({ loaderData }: Route.ComponentProps): ReactNode {
  return <Document page={loaderData} />;
}
