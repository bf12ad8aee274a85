// Undocumented globals that React Router's inline script sets. A route's id is its path:
// `/da/insights/:id`.
declare const __reactRouterManifest: { version: string; routes: Record<string, unknown> };
declare const __reactRouterRouteModules: Record<string, unknown>;

export const getBuildVersion = (): string => __reactRouterManifest.version;

/**
 * The page that `/Contact` or `/team//` means. The router takes those for the page itself, but a host
 * answers them with other HTML, which would not hydrate.
 */
export function findCanonicalUrl({ origin, pathname, search, hash }: Location): string | undefined {
  const path = pathname
    .toLowerCase()
    .replace(/\/+/g, '/')
    .replace(/(.)\/$/, '$1');
  const ids = [path, path.replace(/[\w-]+$/, ':id')];
  const isMisspelt = path !== pathname && ids.some((id) => id in __reactRouterManifest.routes);
  return isMisspelt ? origin + path + search + hash : undefined;
}

/**
 * A host answers `/insights/unknown` with 404.html, which hydrates only if `*` matches and not
 * `/insights/:id`. So that document goes without such routes, and loads their pages in full.
 */
export function prepareNotFoundPage(): void {
  if (!Object.keys(__reactRouterRouteModules).some((id) => id.endsWith('*'))) return;
  const routes = Object.entries(__reactRouterManifest.routes);
  __reactRouterManifest.routes = Object.fromEntries(routes.filter(([id]) => !id.includes(':')));
}
