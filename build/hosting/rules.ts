/** How the site is served. The preview, nginx, Cloudflare and Netlify all follow this file. */

import { types } from 'mime-types';
import { posix } from 'node:path';
import { isWildcard } from '../../src/content/resolve/old-addresses.ts';
import type { Redirect } from '../../src/content/resolve/redirects.ts';

// Browser features to switch off. The clipboard stays on: the mail draft has a Copy button.
const UNUSED_FEATURES = [
  'accelerometer',
  'camera',
  'display-capture',
  'geolocation',
  'gyroscope',
  'magnetometer',
  'microphone',
  'midi',
  'payment',
  'usb',
];

const SECURITY_HEADERS = {
  // A <meta> tag cannot carry this directive. Each page holds the rest of its own policy.
  'Content-Security-Policy': "frame-ancestors 'none'",
  // The forms open a mail draft as a pop-up, and read from the result whether it was blocked.
  'Cross-Origin-Opener-Policy': 'same-origin-allow-popups',
  'Permissions-Policy': UNUSED_FEATURES.map((feature) => `${feature}=()`).join(', '),
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

/** What site.yaml says about hosting. */
export interface HostSettings {
  redirects: Redirect[];
  hsts?: { includeSubdomains?: boolean };
}

/** Sent with every response. HSTS skips subdomains by default, since one may lack HTTPS. */
export const getSecurityHeaders = (hsts?: HostSettings['hsts']): Record<string, string> => ({
  ...SECURITY_HEADERS,
  'Strict-Transport-Security': `max-age=63072000${hsts?.includeSubdomains ? '; includeSubDomains' : ''}`,
});

export const RESOURCE_POLICY = 'Cross-Origin-Resource-Policy';

/** Folders whose files other origins may embed, such as a logo in a mail signature. */
export const SHARED_FOLDERS = ['/files/', '/static/'];

export const HASHED_FOLDER = '/assets/';
export const IMMUTABLE = 'public, max-age=31536000, immutable';
export const REVALIDATE = 'public, max-age=0, must-revalidate';

/** Content types by extension for text, which is served as UTF-8 and compressed. */
export const TEXT_TYPES: Record<string, string> = {
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  data: 'text/x-script',
  json: 'application/json',
  webmanifest: 'application/manifest+json',
  svg: 'image/svg+xml',
  csv: 'text/csv',
  ics: 'text/calendar',
  md: 'text/markdown',
  txt: 'text/plain',
  vcf: 'text/vcard',
  xml: 'application/xml',
};

/** These extensions can also mean a signature, but on a company's site they mean a public key. */
export const KEY_TYPES: Record<string, string> = {
  asc: 'application/pgp-keys',
  gpg: 'application/pgp-keys',
  pgp: 'application/pgp-keys',
};

/** All content types by extension, since a download may be of any kind. */
export const TYPES: Record<string, string> = {
  ...types,
  ...KEY_TYPES,
  ico: 'image/x-icon',
  ...TEXT_TYPES,
};

export const UNKNOWN_TYPE = 'application/octet-stream';

/** A pattern for the URL prefix of every language but the first, such as `/da`. */
export const LANGUAGE_BASE = '/[a-z][a-z]';

export const FEED = new RegExp(`^(${LANGUAGE_BASE})?/insights[.]xml$`);
export const FEED_TYPE = 'application/atom+xml';

export const getExtension = (file: string): string => posix.extname(file).slice(1);

export function contentType(file: string): string {
  const extension = getExtension(file).toLowerCase();
  const text = FEED.test(file) ? FEED_TYPE : TEXT_TYPES[extension];
  return text ? `${text}; charset=utf-8` : (TYPES[extension] ?? UNKNOWN_TYPE);
}

/** What the preview sends with every response. */
export function getCommonHeaders(address: string): Record<string, string> {
  const isShared = SHARED_FOLDERS.some((folder) => address.startsWith(folder));
  return { ...getSecurityHeaders(), [RESOURCE_POLICY]: isShared ? 'cross-origin' : 'same-origin' };
}

/** What the preview sends with a file. */
export const getFileHeaders = (file: string): Record<string, string> => ({
  ...getCommonHeaders(file),
  'Content-Type': contentType(file),
  'Cache-Control': file.startsWith(HASHED_FOLDER) ? IMMUTABLE : REVALIDATE,
});

/** Each language has its own 404 page, such as `/da/404.html`. */
export const NOT_FOUND_FILE = '/404.html';
export const HEADERS_FILE = '/_headers';
export const REDIRECTS_FILE = '/_redirects';

const NOT_FOUND = new RegExp(`^(${LANGUAGE_BASE})?/404[.]html$`);

export const isNotFoundPage = (file: string): boolean => NOT_FOUND.test(file);

/** False for the 404 pages and the hosts' config files, which no URL may serve with a 200. */
export const hasAddress = (file: string): boolean =>
  !isNotFoundPage(file) && file !== HEADERS_FILE && file !== REDIRECTS_FILE;

export const isPage = (file: string): boolean => file.endsWith('.html') && hasAddress(file);

/** A file's canonical URL. A page hydrates at no other, so `/x/` and `/x.html` redirect to it. */
export function toAddress(file: string): string {
  return file === '/index.html' ? '/' : file.replace(/\.html$/, '');
}

/** The spellings of an old path: with and without a trailing slash, and in Unicode's NFC and NFD. */
export function listSpellings({ from, isAutomatic }: Redirect): string[] {
  // These led to the page before it had a slug.
  if (isAutomatic) return [from, `${from}/`, `${from}.html`];
  const forms = new Set([from.normalize('NFC'), from.normalize('NFD')]);
  return [...forms].flatMap((form) => (isWildcard(form) ? form : [form, `${form}/`]));
}

/** A redirect keeps the visitor's query, unless its target has one. */
export const withQuery = (target: string, query: string): string =>
  target.replace(/^[^?#]*(?=#|$)/, (address) => address + query);
