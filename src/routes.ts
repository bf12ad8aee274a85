import { layout, route, type RouteConfigEntry } from '@react-router/dev/routes';
import { getLoadedSite } from './content/.server/content';
import { FEED_PATH } from './content/kinds/kinds';
import { listDrawings } from './content/.server/views/artwork';
import { localise } from './i18n/addresses';
import type { Content } from './content/kinds/content';

const RESOURCES = {
  '/hotline.vcf': 'hotline-card',
  '/search-index.json': 'search-index',
  '/consent-dialog.json': 'consent-dialog',
};

function createRoute({ language }: Content, path: string, file: string): RouteConfigEntry {
  const address = localise(path, language);
  return route(address, `pages/${file}`, { id: address });
}

/** The entries of a kind share a route, since every page loads the list of routes. */
function listPageRoutes(content: Content): RouteConfigEntry[] {
  const modules = new Map(content.pageList.map((page) => [page.pattern ?? page.path, page.module]));
  modules.set('/*', 'not-found');
  return [...modules].map(([path, module]) => createRoute(content, path, `${module}/route.tsx`));
}

const listResourceRoutes = (content: Content): RouteConfigEntry[] =>
  Object.entries({
    ...RESOURCES,
    ...(content.insights.length > 0 && {
      [FEED_PATH]: 'insights-feed',
      '/insights.json': 'insights-list',
    }),
  }).map(([path, module]) => createRoute(content, path, `${module}/route.ts`));

export const buildRoutes = (contents: Content[]): RouteConfigEntry[] => [
  layout('page.tsx', { id: 'page' }, contents.flatMap(listPageRoutes)),
  ...contents.flatMap(listResourceRoutes),
  ...listDrawings(contents).map((path) => route(path, 'pages/drawing/route.ts', { id: path })),
];

export default getLoadedSite().then(({ contents }) => buildRoutes(contents));
