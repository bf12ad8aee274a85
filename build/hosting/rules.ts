/** How the site is served. The preview, nginx, Cloudflare Pages and Netlify all follow this file. */

// The clipboard is not among these: the draft panel copies to it.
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

export const SECURITY_HEADERS = {
  // A <meta> tag cannot carry this directive. Each page holds the rest of its own policy.
  'Content-Security-Policy': "frame-ancestors 'none'",
  // The forms open a mail draft as a pop-up, and read from the result whether it was blocked.
  'Cross-Origin-Opener-Policy': 'same-origin-allow-popups',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Permissions-Policy': UNUSED_FEATURES.map((feature) => `${feature}=()`).join(', '),
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'Strict-Transport-Security': 'max-age=63072000; includeSubDomains',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

export const HASHED_FOLDER = '/assets/';
export const IMMUTABLE = 'public, max-age=31536000, immutable';
export const REVALIDATE = 'public, max-age=0, must-revalidate';

/** These are UTF-8, and are compressed. */
export const TEXT_TYPES: Record<string, string> = {
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  data: 'text/x-script',
  json: 'application/json',
  webmanifest: 'application/manifest+json',
  svg: 'image/svg+xml',
  txt: 'text/plain',
  vcf: 'text/vcard',
  xml: 'application/xml',
};

export const BINARY_TYPES: Record<string, string> = {
  avif: 'image/avif',
  gif: 'image/gif',
  ico: 'image/x-icon',
  jpeg: 'image/jpeg',
  jpg: 'image/jpeg',
  pdf: 'application/pdf',
  png: 'image/png',
  webp: 'image/webp',
  woff: 'font/woff',
  woff2: 'font/woff2',
};

export const UNKNOWN_TYPE = 'application/octet-stream';

export function contentType(extension: string): string {
  const text = TEXT_TYPES[extension];
  return text ? `${text}; charset=utf-8` : (BINARY_TYPES[extension] ?? UNKNOWN_TYPE);
}

export const NOT_FOUND_FILE = '/404.html';

/** Files of the build that have no address. */
export const UNLISTED_FILES = [NOT_FOUND_FILE, '/_headers', '/_redirects'];

export function isPage(file: string): boolean {
  return file.endsWith('.html') && file !== NOT_FOUND_FILE;
}

/** The one address of a file. A page hydrates at no other, so its other spellings redirect here. */
export function addressOf(file: string): string {
  return file === '/index.html' ? '/' : file.replace(/\.html$/, '');
}
