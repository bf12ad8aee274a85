import {
  contentType,
  extensionOf,
  FEED,
  HASHED_FOLDER,
  IMMUTABLE,
  SECURITY_HEADERS,
  UNKNOWN_TYPE,
} from './rules.ts';

// Left to themselves, the hosts give these a wrong type or no character set.
const STATED_TYPES = ['data', 'txt', 'vcf'];

function block(pattern: string, headers: Record<string, string>): string {
  const lines = Object.entries(headers).map(([name, value]) => `  ${name}: ${value}\n`);
  return `${pattern}\n${lines.join('')}`;
}

/** One for each kind of download, and not for each file: Cloudflare takes 100 rules. */
function downloadPatterns(files: string[]): string[] {
  const extensions = files
    .filter((file) => file.startsWith('/files/') && contentType(file) !== UNKNOWN_TYPE)
    .map(extensionOf)
    .filter((extension) => !STATED_TYPES.includes(extension));
  return [...new Set(extensions)].map((extension) => `/files/*.${extension}`);
}

/**
 * `_headers` for Cloudflare and Netlify. Both revalidate by default, and Cloudflare joins the values
 * of all matching rules, so no two rules give a file the same header.
 */
export function headersFile(files: string[]): string {
  const typed = [
    ...STATED_TYPES.map((extension) => `/*.${extension}`),
    ...files.filter((file) => FEED.test(file)),
    ...downloadPatterns(files),
  ];
  return [
    block('/*', SECURITY_HEADERS),
    block(`${HASHED_FOLDER}*`, { 'Cache-Control': IMMUTABLE }),
    ...typed.map((pattern) => block(pattern, { 'Content-Type': contentType(pattern) })),
  ].join('\n');
}
