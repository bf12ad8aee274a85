import { distance } from 'fastest-levenshtein';
import type { SearchData } from '~/content/.server/views/search-data';
import { applySlugs } from '~/i18n/addresses';
import type { Action } from '~/schemas/content/fields';
import type { SearchEntry } from '~/schemas/content/search';
import { createFinder } from '~/search/find';
import { splitWords } from '~/search/words';

const getLastPart = (path: string): string => path.replace(/.*\//, '');
const toSlug = (text: string): string => splitWords(text).join('-');

/**
 * The page that an unknown path probably means: one whose path or title is spelt nearly the same, or
 * else one that a search finds by that name. A page in the path's own folder comes before both.
 * @public knip does not follow its import into `Promise.all`.
 */
export async function findSimilarPage(
  address: string,
  data: SearchData,
): Promise<Action | undefined> {
  const path = decodeURIComponent(address)
    .toLowerCase()
    .replace(/(\/index)?\.\w+$|\/$/, '');
  const name = toSlug(getLastPart(path));
  if (name.length < 2) return undefined;

  const listPaths = (href: string): string[] => [href, applySlugs(href, data.slugs)];
  const isWithin = (href: string, start: string): boolean =>
    listPaths(href).some((each) => each.startsWith(start));
  const countTypos = ({ href, title }: SearchEntry): number =>
    Math.min(
      ...[...listPaths(href).map(getLastPart), toSlug(title)].map((each) => distance(name, each)),
    );
  const similar = data.entries
    .filter(({ kind }) => kind !== 'question')
    .filter(
      (entry) => countTypos(entry) <= Math.max(1, name.length / 4) || isWithin(entry.href, path),
    )
    .sort((a, b) => countTypos(a) - countTypos(b))
    .map(({ title, href }) => ({ label: title, href }));
  const named = (await createFinder(data))(name)
    .filter(({ isNamed }) => isNamed)
    .map(({ title, href }) => ({ label: title.join(''), href }));

  const candidates = [...similar, ...named];
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const page = candidates.find(({ href }) => isWithin(href, folder)) ?? candidates[0];
  return page && { ...page, href: applySlugs(page.href, data.slugs) };
}
