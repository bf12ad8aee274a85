import { distance } from 'fastest-levenshtein';
import type { SearchData } from '~/content/.server/views/search-data';
import type { Action } from '~/schemas/content/fields';
import { createFinder } from '~/search/find';

const lastPart = (path: string): string => path.replace(/.*\//, '');

/**
 * The page whose address was mistyped or cut short, or else one that the end of it names.
 * @public knip does not follow its import into `Promise.all`.
 */
export async function findSimilarPage(
  address: string,
  data: SearchData,
): Promise<Action | undefined> {
  const path = decodeURIComponent(address)
    .toLowerCase()
    .replace(/(\/index)?\.\w+$|\/$/, '');
  const name = lastPart(path);
  if (name.length < 2) return undefined;

  const typos = ({ href }: { href: string }): number => distance(name, lastPart(href));
  const page = data.entries
    .filter(({ kind }) => kind !== 'question')
    .filter((entry) => typos(entry) <= Math.max(1, name.length / 4) || entry.href.startsWith(path))
    .sort((a, b) => typos(a) - typos(b))[0];
  if (page) return { label: page.title, href: page.href };

  const named = (await createFinder(data))(name).find(({ isNamed }) => isNamed);
  return named && { label: named.title.join(''), href: named.href };
}
