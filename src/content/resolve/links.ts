import { mailbox } from '../../i18n/addresses.ts';
import { email } from '../../schemas/content/contact-fields.ts';
import type { PageAddress } from '../../schemas/content/page.ts';
import type { Problem } from '../findings.ts';
import { percentDecode } from '../percent-decode.ts';
import { findLikelyName } from '../suggest.ts';
import { badLink, unknownAnchor, unknownPage, unknownService } from './problems.ts';

/** What a link can lead to. */
export interface Targets {
  pages: Pick<PageAddress, 'path' | 'aliases' | 'anchors'>[];
  /** The addresses of files. */
  downloads: string[];
  serviceIds: string[];
}

const PROTOCOLS: Record<string, [shape: RegExp, example: string]> = {
  'https:': [/^https:\/\/[^\s/@\\]+([/?#]\S*)?$/i, 'https://company.dk/page, without spaces'],
  'mailto:': [/^mailto:[^\s@?]+@[^\s@?]+(\?.*)?$/i, 'mailto:hello@company.dk'],
  'tel:': [/^tel: *\+?\d[\d -]*$/i, 'tel:+45 12 34 56 78'],
};

function checkExternalLink(link: string): Problem | undefined {
  const [shape, example] = PROTOCOLS[URL.parse(link)?.protocol ?? ''] ?? [];
  const advice = example
    ? `Write the link like ${example}`
    : 'Start the link with https://, mailto:, tel: or, for a page of this site, with /';
  return shape?.test(link) ? undefined : badLink({ link, advice });
}

/** The path of a link within the site, as a file or a page is named. */
export const decodePath = (link: string): string =>
  percentDecode(link.replace(/[?#].*/s, '')).normalize();

export const checkServiceId = (id: string, ids: string[]): Problem | undefined =>
  ids.includes(id) ? undefined : unknownService({ id, likely: findLikelyName(id, ids) });

export const findTarget = (wanted: string, pages: Targets['pages']) =>
  pages.find(({ path, aliases }) => path === wanted || aliases?.includes(wanted));

/** The link with the page's own path in place of an alias. */
export const replaceAlias = (link: string, pages: Targets['pages']): string =>
  link.replace(/^[^?#]*/, (path) => findTarget(path, pages)?.path ?? path);

function checkInternalLink(link: string, { pages, downloads, serviceIds }: Targets) {
  const [, path = '', query, anchor] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(link) ?? [];
  const page = findTarget(path, pages);
  if (!page) {
    if (downloads.includes(decodePath(path))) return undefined;
    const paths = [...pages.map((each) => each.path), ...downloads];
    return unknownPage({ path, likely: findLikelyName(path, paths) });
  }

  const services = new URLSearchParams(query).getAll('service');
  const problem = services.map((id) => checkServiceId(id, serviceIds)).find(Boolean);
  if (problem) return problem;

  const anchors = page.anchors?.map((id) => `#${id}`);
  if (!anchor || !anchors || anchors.includes(percentDecode(anchor))) return undefined;
  return unknownAnchor({ path, anchor, anchors, likely: findLikelyName(anchor, anchors) });
}

export const checkLink = (link: string, targets: Targets): Problem | undefined =>
  link.startsWith('/') ? checkInternalLink(link, targets) : checkExternalLink(link);

/** The link as an `href`. */
export const encodeLink = (link: string): string =>
  link
    .replace(/(?<=^mailto:)[^?]+/i, (to) => (email.safeParse(to).success ? mailbox(to) : to))
    .replaceAll(' ', /^tel:/i.test(link) ? '' : '%20');

/** The path of a whole address that is on the site itself, with or without `www.` */
export function toOwnPath(address: string, siteUrl = ''): string | undefined {
  const [url, site] = [URL.parse(address), URL.parse(siteUrl)];
  const [host, ownHost] = [url, site].map((each) => each?.host.replace(/^www\./, ''));
  return url && host === ownHost ? decodePath(url.pathname) : undefined;
}
