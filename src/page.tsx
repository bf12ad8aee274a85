import type { ReactNode } from 'react';
import { Outlet, type ShouldRevalidateFunctionArgs } from 'react-router';
import type { Route } from './+types/page';
import { useVisitCounts } from './analytics/visit-counts';
import { getContent, getLoadedSite, findPage } from './content/.server/content';
import { buildHead, type Head } from './content/.server/views/head';
import { ErrorScreen } from './layout/error-screen';
import { readPageCache, useCachePage } from './router/page-cache';
import { buildHeadTags } from './router/head-tags';
import { StructuredData } from './router/structured-data';

/**
 * Loads a page's `<head>`. This layout route wraps every page, so that an error shows inside the
 * navigation and footer.
 */
export async function loader({ request }: Route.LoaderArgs): Promise<Head | null> {
  const content = await getContent(request);
  const page = findPage(content, request);
  return page ? buildHead(content, page, (await getLoadedSite()).contents) : null;
}

export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return currentUrl.pathname !== nextUrl.pathname;
}

/**
 * A path that only the `*` route matches may have been published after this tab loaded. Throwing
 * makes the error screen reload it from the host.
 */
function failUnknownPage({ pattern }: { pattern: string }): void {
  if (pattern.endsWith('*')) throw new Error('This tab does not know the page.');
}

export const clientMiddleware: Route.ClientMiddlewareFunction[] = [readPageCache, failUnknownPage];

export const meta: Route.MetaFunction = ({ loaderData, matches }) =>
  loaderData ? buildHeadTags(loaderData, matches[0].loaderData) : [];

export default function Page({ loaderData }: Route.ComponentProps): ReactNode {
  useVisitCounts(loaderData?.title);
  useCachePage();
  return (
    <>
      <Outlet />
      <StructuredData />
    </>
  );
}

export function ErrorBoundary(): ReactNode {
  return <ErrorScreen />;
}
