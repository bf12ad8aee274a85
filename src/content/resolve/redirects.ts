import { findingAt } from '../findings.ts';
import type { Source } from '../load/source.ts';
import { percentDecode } from '../percent-decode.ts';
import { textAt, listStrings, valueAt } from '../values.ts';
import { resolveLink, type Targets } from './links.ts';

export interface Redirect {
  /** Decoded, and without a closing slash. `/category/*` stands for all in that folder. */
  from: string;
  /** Encoded, and at the end of any chain. */
  to: string;
}

const SITE_FILES = [
  '/sitemap.xml',
  '/robots.txt',
  '/.well-known/security.txt',
  '/favicon.ico',
  '/favicon.svg',
  '/apple-touch-icon.png',
];

/** Their files have names that only the build knows. */
const SITE_FOLDERS = ['/assets/', '/static/social/'];

/** What the pages load, and the names that a host gives a meaning. */
const RESERVED = /^(\/[a-z]{2})?\/(404(\.html)?|index|_headers|_redirects|[\w-]+\.json)$|\.data$/;

const decodedPath = (address: string): string =>
  percentDecode(address.replace(/[?#].*/s, ''))
    .normalize()
    .replace(/(.)\/$/, '$1');

export const isWildcard = (from: string): boolean => from.endsWith('/*');

/** Whether an old address stands for a path. */
export const covers = (from: string, path: string): boolean =>
  isWildcard(from) ? path.startsWith(from.slice(0, -1)) : path === from;

/** The hosts' own files give a meaning to each of the signs that this refuses. */
function unusable(typed: string): string | undefined {
  if (!typed.startsWith('/'))
    return 'Write the old address from its first slash on, such as /about-us.';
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

function withinSite(target: string, origin: string): string {
  const url = URL.parse(target);
  return url?.origin === origin ? url.pathname + url.search + url.hash : target;
}

function encoded(target: string, origin: string): string {
  const address = new URL(target, origin).href.replace(/["\\]/g, encodeURIComponent);
  return target.startsWith('/') ? address.slice(origin.length) : address;
}

/** As on the hosts: the exact address first, and then the innermost folder. */
function findNextTarget(path: string, targets: Map<string, string>): string | undefined {
  const [from = ''] = targets.has(path)
    ? [path]
    : [...targets.keys()].filter((old) => covers(old, path)).sort((a, b) => b.length - a.length);
  return targets.get(from);
}

/** Follows a target through the other redirects. One that goes round has no end. */
function getEnd(target: string, targets: Map<string, string>): string | undefined {
  let end = target;
  for (let steps = 0; steps <= targets.size; steps++) {
    const next = findNextTarget(decodedPath(end), targets);
    if (next === undefined) return end;
    end = next;
  }
  return undefined;
}

const findPage = (address: string, { pages }: Targets): string | undefined =>
  pages.find(({ path }) => [path, `${path === '/' ? '/index' : path}.html`].includes(address))
    ?.path;

function taken(from: string, live: Targets): string | undefined {
  if (isWildcard(from)) {
    // Most hosts would redirect what the site has in the folder too.
    const own = [...live.pages.map(({ path }) => path), ...live.downloads, ...SITE_FOLDERS];
    const hidden = own.find((path) => covers(from, path));
    return hidden && `This would also redirect ${hidden}. List the old addresses one by one.`;
  }
  const page = findPage(from, live);
  if (page) return `This is an address of the page ${page}. Remove the redirect, or that page.`;
  return live.downloads.includes(from) || RESERVED.test(from)
    ? 'The site itself uses this address. Remove the redirect.'
    : undefined;
}

/** The `redirects:` of site.yaml. `site` has every language, by the address that a visitor sees. */
export function resolveRedirects(settings: Source, site: Targets) {
  const origin = URL.parse(textAt(settings.data, ['url']) ?? '')?.origin ?? 'https://site.invalid';
  const editor = valueAt(settings.data, ['editor']) ? ['/admin'] : [];
  const live = { ...site, downloads: [...SITE_FILES, ...editor, ...site.downloads] };
  const entries = listStrings(valueAt(settings.data, ['redirects']))
    .flatMap(([[typed], target]) =>
      typeof typed === 'string'
        ? { typed, from: decodedPath(typed), to: withinSite(target, origin) }
        : [],
    )
    // Every host sends `/team/` and `/team.html` to `/team` already.
    .filter(
      ({ typed, from, to }) => typed === to || unusable(typed) || findPage(from, live) !== to,
    );
  const targets = new Map(
    entries.filter(({ from }) => !taken(from, live)).map(({ from, to }) => [from, to]),
  );

  // Only Netlify takes `/category/*` for `/category` too.
  for (const [from, to] of [...targets].filter(([old]) => isWildcard(old))) {
    const folder = from.slice(0, -2);
    if (!targets.has(folder) && !taken(folder, live)) targets.set(folder, to);
  }

  function misleading(from: string, to: string): string | undefined {
    if (targets.get(from) !== to)
      return 'A line below has the same old address. Remove one of them.';
    if (!/^(\/|https:)/i.test(to)) return 'Start the new address with / or https://';
    if (isWildcard(from) && /\*|:splat/.test(to))
      return 'All in the folder leads to one address. Write that, without * or :splat.';
    const end = getEnd(to, targets);
    if (!end) return 'This redirect goes round in a loop. Let it lead to a page.';
    return end === to ? resolveLink(to, live).error : undefined;
  }

  const findings = entries.flatMap(({ typed, from, to }) => {
    const message = unusable(typed) ?? taken(from, live) ?? misleading(from, to);
    return message ? findingAt(settings, { path: ['redirects', typed] }, message) : [];
  });
  if (findings.length > 0) return { redirects: [], findings };
  const redirects = [...targets].map(([from, to]): Redirect => ({
    from,
    to: encoded(getEnd(to, targets) ?? to, origin),
  }));
  return { redirects, findings };
}
