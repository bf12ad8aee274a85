import {
  contentType,
  getExtension,
  FEED,
  HASHED_FOLDER,
  IMMUTABLE,
  KEY_TYPES,
  RESOURCE_POLICY,
  securityHeaders,
  SHARED_FOLDERS,
  TEXT_TYPES,
  type HostSettings,
} from './rules.ts';

const CLOUDFLARE_LIMIT = 100;

function block(pattern: string, headers: Record<string, string>): string {
  const lines = Object.entries(headers).map(([name, value]) => `  ${name}: ${value}\n`);
  return `${pattern}\n${lines.join('')}`;
}

const isDownload = (file: string): boolean => file.startsWith('/files/');

/** Left to themselves, the hosts give these a wrong type or no character set. */
function needsType(file: string): boolean {
  const extension = getExtension(file).toLowerCase();
  if (isDownload(file)) return extension in TEXT_TYPES || extension in KEY_TYPES;
  return FEED.test(file) || ['txt', 'vcf'].includes(extension);
}

/** Which files get a rule first. A page waits for its scripts and fonts, and holds its own styles. */
function rank(file: string): number {
  // No visitor loads these.
  if (file.startsWith(`${HASHED_FOLDER}editor/`)) return 4;
  if (file.startsWith(HASHED_FOLDER)) return /\.(js|woff2)$/.test(file) ? 1 : 3;
  return isDownload(file) ? 2 : 0;
}

/**
 * A host applies a rule whatever the status, so a pattern would label a missing download as a PDF,
 * and cache a missing asset for a year. These rules name files that exist, the most needed first.
 */
function fileRules(files: string[]): string[] {
  return [...files]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((file) => {
      const address = file.split('/').map(encodeURIComponent).join('/');
      if (file.startsWith(HASHED_FOLDER)) return block(address, { 'Cache-Control': IMMUTABLE });
      return needsType(file) ? block(address, { 'Content-Type': contentType(file) }) : [];
    });
}

const siteRules = (hsts: HostSettings['hsts']): string[] => [
  block('/*', { ...securityHeaders(hsts), [RESOURCE_POLICY]: 'same-origin' }),
  // Only the router asks for these, and it goes by the status.
  block('/*.data', { 'Content-Type': contentType('/*.data') }),
];

/** Cloudflare joins the values of all matching rules, unless `!` drops the earlier one. */
export function cloudflareHeaders(files: string[], hsts?: HostSettings['hsts']): string {
  const shared = SHARED_FOLDERS.map((folder) =>
    block(`${folder}*\n  ! ${RESOURCE_POLICY}`, { [RESOURCE_POLICY]: 'cross-origin' }),
  );
  // A file left without a rule is still served, and revalidated on each visit.
  return [...siteRules(hsts), ...shared, ...fileRules(files)].slice(0, CLOUDFLARE_LIMIT).join('\n');
}

/** On Netlify the last matching rule holds. */
export function netlifyHeaders(files: string[], hsts?: HostSettings['hsts']): string {
  const shared = SHARED_FOLDERS.map((folder) =>
    block(`${folder}*`, { [RESOURCE_POLICY]: 'cross-origin' }),
  );
  return [...siteRules(hsts), ...shared, ...fileRules(files)].join('\n');
}
