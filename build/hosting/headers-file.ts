import {
  contentType,
  getExtension,
  FEED,
  HASHED_FOLDER,
  IMMUTABLE,
  KEY_TYPES,
  RESOURCE_POLICY,
  getSecurityHeaders,
  SHARED_FOLDERS,
  TEXT_TYPES,
  type HostSettings,
} from './rules.ts';

const CLOUDFLARE_LIMIT = 100;

function formatRule(pattern: string, headers: Record<string, string>): string {
  const lines = Object.entries(headers).map(([name, value]) => `  ${name}: ${value}\n`);
  return `${pattern}\n${lines.join('')}`;
}

const isDownload = (file: string): boolean => file.startsWith('/files/');

/** Whether the hosts would serve a file with a wrong content type, or without a character set. */
function needsType(file: string): boolean {
  const extension = getExtension(file).toLowerCase();
  if (isDownload(file)) return extension in TEXT_TYPES || extension in KEY_TYPES;
  return FEED.test(file) || ['txt', 'vcf'].includes(extension);
}

/** Ranks files for Cloudflare's 100 rules, lowest first. Stylesheets rank late: pages inline them. */
function getPriority(file: string): number {
  // No visitor loads these.
  if (file.startsWith(`${HASHED_FOLDER}editor/`)) return 4;
  if (file.startsWith(HASHED_FOLDER)) return /\.(js|woff2)$/.test(file) ? 1 : 3;
  return isDownload(file) ? 2 : 0;
}

/**
 * A host applies a rule whatever the status, so a pattern would label a missing download as a PDF,
 * and cache a missing asset for a year. These rules name files that exist, the most needed first.
 */
function buildFileRules(files: string[]): string[] {
  return [...files]
    .sort((a, b) => getPriority(a) - getPriority(b))
    .flatMap((file) => {
      const address = file.split('/').map(encodeURIComponent).join('/');
      if (file.startsWith(HASHED_FOLDER))
        return formatRule(address, { 'Cache-Control': IMMUTABLE });
      return needsType(file) ? formatRule(address, { 'Content-Type': contentType(file) }) : [];
    });
}

const buildSiteRules = (hsts: HostSettings['hsts']): string[] => [
  formatRule('/*', { ...getSecurityHeaders(hsts), [RESOURCE_POLICY]: 'same-origin' }),
  // A pattern is safe here: only the router requests these files, and it checks the status.
  formatRule('/*.data', { 'Content-Type': contentType('/*.data') }),
];

/** Cloudflare joins the values of all matching rules, unless `!` drops the earlier one. */
export function buildCloudflareHeaders(files: string[], hsts?: HostSettings['hsts']): string {
  const shared = SHARED_FOLDERS.map((folder) =>
    formatRule(`${folder}*\n  ! ${RESOURCE_POLICY}`, { [RESOURCE_POLICY]: 'cross-origin' }),
  );
  // A file left without a rule is still served, and revalidated on each visit.
  return [...buildSiteRules(hsts), ...shared, ...buildFileRules(files)]
    .slice(0, CLOUDFLARE_LIMIT)
    .join('\n');
}

/** On Netlify the last matching rule holds. */
export function buildNetlifyHeaders(files: string[], hsts?: HostSettings['hsts']): string {
  const shared = SHARED_FOLDERS.map((folder) =>
    formatRule(`${folder}*`, { [RESOURCE_POLICY]: 'cross-origin' }),
  );
  return [...buildSiteRules(hsts), ...shared, ...buildFileRules(files)].join('\n');
}
