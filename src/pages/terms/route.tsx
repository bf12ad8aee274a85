import type { ReactNode } from 'react';
import { Document } from '~/components/document';
import { getContent } from '~/content/.server/content';
import type { Route } from './+types/route';

export { pageMeta as meta } from '~/shell/page-meta';

export async function loader() {
  return (await getContent()).pages.terms;
}

export default function Terms({ loaderData }: Route.ComponentProps): ReactNode {
  return <Document page={loaderData} />;
}
