/** Where each page is served. The name is that of its file in `data/en/pages` and its folder in `pages`. */
export const PAGE_PATHS = {
  home: '/',
  'coming-soon': '/main',
  services: '/services',
  team: '/team',
  contact: '/contact',
  careers: '/careers',
  emergency: '/emergency',
  nis2: '/nis2',
  quote: '/quote',
  'privacy-policy': '/privacy-policy',
  terms: '/terms',
  security: '/security',
} as const;

/** Services with a page of their own design, in the folder of the same name. */
export const DEDICATED_SERVICES = ['awareness-360', 'penetration'];

/** Anchors that stand in code. The ids of services and of a document's sections are anchors too. */
export const FIXED_ANCHORS = [
  '/contact#contact-form',
  '/contact#faq',
  '/careers#application-form',
  '/emergency#incident-notes',
  '/emergency#reporting-deadlines',
  ...[...'abcdefghij'].map((letter) => `/nis2#measure-${letter}`),
];

/** Generated files that content may link to. */
export const DOWNLOAD_PATHS = ['/hotline.vcf', '/.well-known/security.txt'];
