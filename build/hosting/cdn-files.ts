import {
  addressOf,
  contentType,
  HASHED_FOLDER,
  IMMUTABLE,
  isPage,
  SECURITY_HEADERS,
} from './rules.ts';

// Left to themselves, the hosts give these a wrong type or no character set.
const STATED_TYPES = ['data', 'txt', 'vcf'];

function block(pattern: string, headers: Record<string, string>): string {
  const lines = Object.entries(headers).map(([name, value]) => `  ${name}: ${value}\n`);
  return `${pattern}\n${lines.join('')}`;
}

/**
 * `_headers` for Cloudflare Pages and Netlify. Both revalidate by default, and Cloudflare joins the
 * values of all matching rules, so only the hashed files get a `Cache-Control`.
 */
export function headersFile(): string {
  return [
    block('/*', SECURITY_HEADERS),
    block(`${HASHED_FOLDER}*`, { 'Cache-Control': IMMUTABLE }),
    ...STATED_TYPES.map((type) => block(`/*.${type}`, { 'Content-Type': contentType(type) })),
  ].join('\n');
}

/**
 * `_redirects` for the same hosts. Both redirect `/x/` by themselves, and a rule for it would loop
 * on Netlify, which matches without the slash. Netlify prefers an existing file to a rule unless
 * that is forced with `!`, which Cloudflare rejects.
 */
export function redirectsFile(files: string[], { forced }: { forced: boolean }): string {
  return files
    .filter(isPage)
    .map((file) => `${file} ${addressOf(file)} 301${forced ? '!' : ''}\n`)
    .join('');
}
