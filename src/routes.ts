import { index, route, type RouteConfigEntry } from '@react-router/dev/routes';
import { DEDICATED_SERVICES, PAGE_PATHS } from './content/.server/addresses';
import { getContent } from './content/.server/content';

const moduleOf = (folder: string): string => `pages/${folder}/route.tsx`;

// Case-sensitive, since the host answers /Contact with 404.html, which must hydrate as that.
const page = (path: string, folder: string): RouteConfigEntry =>
  route(path, moduleOf(folder), { id: path, caseSensitive: true });

async function routes(): Promise<RouteConfigEntry[]> {
  const { site, services } = await getContent();
  return [
    index(moduleOf(site.comingSoon ? 'coming-soon' : 'home'), { id: '/' }),
    ...Object.entries(PAGE_PATHS)
      .filter(([, path]) => path !== '/')
      .map(([folder, path]) => page(path, folder)),
    // One route a service: with `:id`, an unknown id would match here and fail to hydrate.
    ...services.map(({ id }) =>
      page(`/services/${id}`, DEDICATED_SERVICES.includes(id) ? id : 'service'),
    ),
    route('/hotline.vcf', 'pages/hotline-card/route.ts'),
    route('/search-index.json', 'pages/search-index/route.ts'),
    route('/consent-dialog.json', 'pages/consent-dialog/route.ts'),
    route('*', moduleOf('not-found')),
  ];
}

export default routes();
