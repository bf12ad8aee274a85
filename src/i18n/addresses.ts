import type { Language } from './languages.ts';

export const telHref = (phone: string): string => `tel:${phone.replace(/[^+\d]/g, '')}`;

/** With a domain such as `blåbær.dk` spelt in ASCII, the only form that every mail app takes. */
export const mailbox = (address: string): string =>
  address.replace(/@(.*[^ -~].*)/, (_, domain) => `@${new URL(`https://${domain}`).host}`);

export const mailHref = (address: string): string =>
  `mailto:${encodeURIComponent(mailbox(address)).replace('%40', '@')}`;

export const serviceHref = (id: string): string => `/services/${id}`;

/** The anchor of a page's question, by its position, which is the same in every language. */
export const faqAnchor = (index: number): string => `faq-${index + 1}`;

/** Folders that all languages share. */
const SHARED = /^\/(assets|static|files|\.well-known)\//;

/** A link with a language's slugs in place of the ids. One that has them already stays as it is. */
export const applySlugs = (href: string, slugs: Language['slugs'] = {}): string =>
  href.replace(/^\/[^?#]*/, (path) =>
    path.replace(/[^/]+/g, (id, start: number) => slugs[path.slice(0, start) + id] ?? id),
  );

/** Code and content write `/contact`, which in a second language may be `/da/kontakt`. */
export function localise(href: string, { base, slugs }: Pick<Language, 'base' | 'slugs'>): string {
  if (!href.startsWith('/') || SHARED.test(href)) return href;
  const link = applySlugs(href, slugs);
  return base ? base + link.replace(/^\/(?=[?#]|$)/, '') : link;
}
