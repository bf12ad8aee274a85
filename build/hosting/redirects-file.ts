import { isWildcard } from '../../src/content/resolve/old-addresses.ts';
import type { Redirect } from '../../src/content/resolve/redirects.ts';
import { toAddress, isNotFoundPage, isPage, NOT_FOUND_FILE, listSpellings } from './rules.ts';

const CLOUDFLARE_LIMIT = 2000;
const CLOUDFLARE_WILDCARD_LIMIT = 100;

/** The percent-encodings of a path. Hosts match them literally, and WordPress uses lower case. */
function listEncodings(path: string): string[] {
  const sent = new URL(path, 'https://site.invalid').pathname;
  const escaped = path.split('/').map(encodeURIComponent).join('/');
  return [...new Set([sent, sent.replace(/%../g, (escape) => escape.toLowerCase()), escaped])];
}

const toRules = (redirects: Redirect[]): string[] =>
  redirects.flatMap((redirect) =>
    listSpellings(redirect)
      .flatMap(listEncodings)
      .map((old) => `${old} ${redirect.to} 301`),
  );

/** Longest path first, since the first matching rule wins. These go after all exact rules. */
function buildWildcardRules(redirects: Redirect[]): string[] {
  const wildcards = redirects.filter(({ from }) => isWildcard(from));
  return toRules(wildcards.sort((a, b) => b.from.length - a.from.length));
}

const buildExactRules = (redirects: Redirect[]): string[] =>
  toRules(redirects.filter(({ from }) => !isWildcard(from)));

// Both hosts redirect `/x/` by themselves. A rule for it would loop on Netlify, which ignores the slash.
const buildPageRules = (files: string[]): string[] =>
  files.filter(isPage).map((file) => `${file} ${toAddress(file)} 301`);

const joinLines = (rules: string[]): string => rules.map((rule) => `${rule}\n`).join('');

function warnIfOver(rules: string[], limit: number, subject: string): void {
  if (rules.length <= limit) return;
  console.warn(
    `${subject} take ${rules.length} rules, and Cloudflare allows ${limit}. To publish there, move some to its Bulk Redirects.`,
  );
}

/** Cloudflare finds the nearest 404.html by itself, and redirects `/x.html` too, though with a 307. */
export function buildCloudflareRedirects(files: string[], redirects: Redirect[]): string {
  // `/404` must not answer 200. A rule cannot set 404, so it rewrites to a path that does not exist.
  const hidden = files.filter(isNotFoundPage).flatMap((file) => {
    const address = toAddress(file);
    return [address, `${address}/`, file].map((own) => `${own} ${address}/none 200`);
  });
  // The `/x/` and `/x.html` variants of a slug's redirect are rarely used, so drop them at the limit.
  const spare = new Set(
    redirects.flatMap((redirect) => (redirect.isAutomatic ? toRules([redirect]).slice(1) : [])),
  );
  const needed = [...hidden, ...buildExactRules(redirects).filter((rule) => !spare.has(rule))];
  const wildcards = buildWildcardRules(redirects);
  warnIfOver(needed, CLOUDFLARE_LIMIT, 'The slugs and the redirects in site.yaml');
  warnIfOver(wildcards, CLOUDFLARE_WILDCARD_LIMIT, 'The redirects with a * in site.yaml');
  const room = Math.max(0, CLOUDFLARE_LIMIT - needed.length);
  return joinLines([
    ...needed,
    ...[...spare, ...buildPageRules(files)].slice(0, room),
    ...wildcards,
  ]);
}

/** Netlify prefers a file to a rule, unless that is forced with `!`, which Cloudflare rejects. */
export function buildNetlifyRedirects(files: string[], redirects: Redirect[]): string {
  const notFound = files.filter(isNotFoundPage).flatMap((file) => {
    const base = file.slice(0, -NOT_FOUND_FILE.length);
    const hidden = [toAddress(file), file].map((own) => `${own} ${file} 404!`);
    return base ? [...hidden, `${base}/* ${file} 404`] : hidden;
  });
  return joinLines([
    ...buildExactRules(redirects),
    ...buildPageRules(files).map((rule) => `${rule}!`),
    ...buildWildcardRules(redirects),
    ...notFound,
  ]);
}

/** Reads either host's `_redirects` file for the preview. The addresses stay percent-encoded. */
export function parseRedirects(file: string): Redirect[] {
  return [...file.matchAll(/^(\S+) (\S+) 301$/gm)].map(([, from = '', to = '']) => ({ from, to }));
}
