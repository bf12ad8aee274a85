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

/** Code and content write `/contact`, which under the base `/da` is `/da/contact`. */
export function localise(href: string, base: string): string {
  if (!base || !href.startsWith('/') || SHARED.test(href)) return href;
  return base + href.replace(/^\/(?=[?#]|$)/, '');
}

/** The reverse of `localise`, for the path of a page. */
export const withoutBase = (pathname: string, base: string): string =>
  pathname.slice(base.length) || '/';
