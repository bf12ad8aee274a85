import { localise } from '../../i18n/addresses.ts';
import type { Page } from '../../schemas/content/page.ts';
import type { Content } from '../kinds/content.ts';
import { readContent, type LoadedSite } from './read-content.ts';

// Vite loads this module several times in one process: for its own configuration, for the routes
// and for the loaders. They share one result, so the content is read once and cleared everywhere.
const shared = globalThis as { loadedSite?: Promise<LoadedSite> };

export function contentDir(): string {
  return process.env.CONTENT_DIR ?? 'src/data';
}

/** Rejects with an error whose message lists every fault. */
export function getLoadedSite(): Promise<LoadedSite> {
  // The `dev` command sets this. NODE_ENV will not do: a host may set it to anything.
  const withDrafts = process.env.WITH_DRAFTS === 'true';
  return (shared.loadedSite ??= readContent(contentDir(), { withDrafts }));
}

/** The editor's preview gives the loaders the content that is being typed. */
export function setLoadedSite(site: LoadedSite): void {
  shared.loadedSite = Promise.resolve(site);
}

export function clearLoadedSite(): void {
  delete shared.loadedSite;
}

/** The router prerenders `/x` as `/x/`. */
const getRequestPath = (request: Request): string =>
  new URL(request.url).pathname.replace(/\/$/, '');

/** The site in the language of a loader's request, or without one in the first language. */
export async function getContent(request?: Request): Promise<Content> {
  const [first, ...others] = (await getLoadedSite()).contents;
  const path = request ? `${getRequestPath(request)}/` : '';
  return others.find(({ language }) => path.startsWith(`${language.base}/`)) ?? first;
}

export function findPage({ language, pageList }: Content, request: Request): Page | undefined {
  const wanted = getRequestPath(request) || '/';
  return pageList.find(({ path }) => localise(path, language) === wanted);
}

/** The entry of a collection that a request names. A page at the root has no `:id` parameter. */
export function findEntry<Entry extends { id: string; slug?: string }>(
  entries: Entry[],
  request: Request,
): Entry {
  const entry = entries.find(({ id, slug = id }) => getRequestPath(request).endsWith(`/${slug}`));
  if (!entry) throw new Error(`There is nothing at ${request.url}`);
  return entry;
}

/** Narrows an optional page for its own loader, whose route exists only if the page does. */
export function requirePage<Name extends keyof Content['pages']>({ pages }: Content, name: Name) {
  const page = pages[name];
  if (!page) throw new Error(`There is no pages/${name}.yaml`);
  return page;
}
