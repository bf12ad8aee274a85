import { unescape } from 'node:querystring';
import { localise } from '../../../i18n/addresses.ts';
import type { Content } from '../../../schemas/content/files.ts';
import { faultAt, type Source } from '../read/source.ts';
import type { Fault } from './faults.ts';
import { linkField, type Targets } from './links.ts';

export interface Redirect {
  /** Decoded, and without a closing slash. */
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

/** What the pages load, and the names that a host gives a meaning. */
const RESERVED = /^(\/[a-z]{2})?\/(404(\.html)?|index|_headers|_redirects|[\w-]+\.json)$|\.data$/;

const pathOf = (address: string): string =>
  unescape(address.replace(/[?#].*/s, ''))
    .normalize()
    .replace(/(.)\/$/, '$1');

/** The hosts' own files give a meaning to each of the signs that this refuses. */
function unusable(typed: string): string | undefined {
  if (!typed.startsWith('/'))
    return 'Write the old address from its first slash on, such as /about-us.';
  if (/[?#]/.test(typed))
    return 'A redirect goes by the path alone. Remove the part from ? or # on.';
  if (typed.includes('*')) return 'A * does not stand for other addresses. List each of them.';
  const [sign] = /["\\:*?#%\p{C}\ufffd]|\/\/|\/\.\.?(?=\/|$)/u.exec(unescape(typed)) ?? [];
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

/** Follows a target through the other redirects. One that goes round has no end. */
function endOf(target: string, targets: Map<string, string>): string | undefined {
  let end = target;
  for (let steps = 0; steps <= targets.size; steps++) {
    const next = targets.get(pathOf(end));
    if (next === undefined) return end;
    end = next;
  }
  return undefined;
}

/** Everything that a redirect may lead to, by the address that a visitor sees: `/da/contact`. */
function destinationsIn(contents: Content[], downloads: string[]): Targets {
  const pages = contents.flatMap(({ pageList, language }) =>
    pageList.map(({ path, anchors }) => ({ path: localise(path, language.base), anchors })),
  );
  const cards = contents.map(({ language }) => `${language.base}/hotline.vcf`);
  const feeds = pages.flatMap(({ path }) => (path.endsWith('/insights') ? `${path}.xml` : []));
  return {
    pages,
    downloads: [...SITE_FILES, ...cards, ...feeds, ...downloads],
    serviceIds: contents.flatMap(({ services }) => services.map(({ id }) => id)),
  };
}

const pageAt = (address: string, { pages }: Targets): string | undefined =>
  pages.find(({ path }) => [path, `${path === '/' ? '/index' : path}.html`].includes(address))
    ?.path;

function taken(from: string, live: Targets): string | undefined {
  const page = pageAt(from, live);
  if (page) return `This is an address of the page ${page}. Remove the redirect, or that page.`;
  return live.downloads.includes(from) || RESERVED.test(from)
    ? 'The site itself uses this address. Remove the redirect.'
    : undefined;
}

/** The `redirects:` of site.yaml. They may lead to any language, so they are checked last. */
export function readRedirects(
  source: Source,
  contents: [Content, ...Content[]],
  downloads: string[],
): { redirects: Redirect[]; faults: Fault[] } {
  const [{ site }] = contents;
  const live = destinationsIn(contents, downloads);
  const link = linkField(live);
  const entries = Object.entries(site.redirects ?? {})
    .map(([typed, target]) => ({ typed, from: pathOf(typed), to: withinSite(target, site.url) }))
    // Every host sends `/team/` and `/team.html` to `/team` already.
    .filter(({ typed, from, to }) => typed === to || unusable(typed) || pageAt(from, live) !== to);
  const targets = new Map(
    entries.filter(({ from }) => !taken(from, live)).map(({ from, to }) => [from, to]),
  );

  function misleading(from: string, to: string): string | undefined {
    if (targets.get(from) !== to)
      return 'A line below has the same old address. Remove one of them.';
    if (!/^(\/|https:)/i.test(to)) return 'Start the new address with / or https://';
    const end = endOf(to, targets);
    if (!end) return 'This redirect goes round in a loop. Let it lead to a page.';
    return end === to ? link.safeParse(to).error?.issues[0]?.message : undefined;
  }

  const faults = entries.flatMap(({ typed, from, to }) => {
    const message = unusable(typed) ?? taken(from, live) ?? misleading(from, to);
    return message ? faultAt(source, ['redirects', typed], message) : [];
  });
  if (faults.length > 0) return { redirects: [], faults };
  const redirects = [...targets].map(([from, to]) => ({
    from,
    to: encoded(endOf(to, targets) ?? to, site.url),
  }));
  return { redirects, faults };
}
