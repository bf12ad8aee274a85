// The address that a redirect leads from.

import { percentDecode } from '../percent-decode.ts';
import { decodePath, findTarget, type Targets } from './links.ts';

/** Their files have names that only the build knows. */
const SITE_FOLDERS = ['/assets/', '/static/social/'];

/** What the pages load, and the names that a host gives a meaning. */
const RESERVED = /^(\/[a-z]{2})?\/(404(\.html)?|index|_headers|_redirects|[\w-]+\.json)$|\.data$/;

export const normalisePath = (address: string): string =>
  decodePath(address).replace(/(.)\/$/, '$1');

/** An old address may be pasted whole. Whatever its domain, only the path reaches this site. */
const dropDomain = (typed: string): string => typed.replace(/^(https?:\/\/|www\.)[^/?#]+\/?/i, '/');

export const toOldPath = (typed: string): string => normalisePath(dropDomain(typed));

export const isWildcard = (from: string): boolean => from.endsWith('/*');

/** Whether an old address stands for a path. */
export const covers = (from: string, path: string): boolean =>
  isWildcard(from) ? path.startsWith(from.slice(0, -1)) : path === from;

/** The hosts' own files give a meaning to each of the signs that this refuses. */
export function checkOldAddress(whole: string): string | undefined {
  const typed = dropDomain(whole);
  if (!typed.startsWith('/'))
    return 'Write the old address from its first slash on, such as /about-us, or whole, with https://';
  if (/[?#]/.test(typed))
    return 'A redirect goes by the path alone. Remove the part from ? or # on.';
  const path = typed.replace(/\/\*$/, '/');
  if (path.includes('*'))
    return 'A * stands for a whole folder, so write it last and after a slash: /category/*';
  const [sign] = /["\\:*?#%\p{C}\ufffd]|\/\/|\/\.\.?(?=\/|$)/u.exec(percentDecode(path)) ?? [];
  return (
    sign && `An old address cannot hold ${JSON.stringify(sign)}. Write it as a browser shows it.`
  );
}

export const findPagePath = (address: string, { pages }: Targets): string | undefined =>
  findTarget(address === '/index.html' ? '/' : address.replace(/\.html$/, ''), pages)?.path;

/** Why the site cannot give up an address to a redirect, if it cannot. */
export function checkVacancy(from: string, live: Targets): string | undefined {
  if (isWildcard(from)) {
    // Most hosts would redirect what the site has in the folder too.
    const own = [...live.pages.map(({ path }) => path), ...live.downloads, ...SITE_FOLDERS];
    const hidden = own.find((path) => covers(from, path));
    return hidden && `This would also redirect ${hidden}. List the old addresses one by one.`;
  }
  const page = findPagePath(from, live);
  if (page) return `This is an address of the page ${page}, so the redirect is not used.`;
  return live.downloads.includes(from) || RESERVED.test(from)
    ? 'The site itself uses this address. Remove the redirect.'
    : undefined;
}
