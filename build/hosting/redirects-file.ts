import { isWildcard, type Redirect } from '../../src/content/resolve/redirects.ts';
import { toAddress, isNotFoundPage, isPage, NOT_FOUND_FILE, listAliases } from './rules.ts';

const CLOUDFLARE_LIMIT = 2000;
const CLOUDFLARE_WILDCARD_LIMIT = 100;

/** The hosts compare an address as it was sent, and WordPress writes its escapes in small letters. */
function listEncodings(path: string): string[] {
  const sent = new URL(path, 'https://site.invalid').pathname;
  const escaped = path.split('/').map(encodeURIComponent).join('/');
  return [...new Set([sent, sent.replace(/%../g, (escape) => escape.toLowerCase()), escaped])];
}

const movedRules = (redirects: Redirect[]): string[] =>
  redirects.flatMap(({ from, to }) =>
    listAliases(from)
      .flatMap(listEncodings)
      .map((old) => `${old} ${to} 301`),
  );

/** The first rule that matches holds, so the innermost folder comes first, and after all others. */
function wildcardRules(redirects: Redirect[]): string[] {
  const wildcards = redirects.filter(({ from }) => isWildcard(from));
  return movedRules(wildcards.sort((a, b) => b.from.length - a.from.length));
}

const exactRules = (redirects: Redirect[]): string[] =>
  movedRules(redirects.filter(({ from }) => !isWildcard(from)));

// Both hosts redirect `/x/` by themselves. A rule for it would loop on Netlify, which ignores the slash.
const pageRules = (files: string[]): string[] =>
  files.filter(isPage).map((file) => `${file} ${toAddress(file)} 301`);

const asFile = (rules: string[]): string => rules.map((rule) => `${rule}\n`).join('');

function warnIfOver(rules: string[], limit: number, subject: string): void {
  if (rules.length <= limit) return;
  console.warn(
    `${subject} in site.yaml take ${rules.length} rules, and Cloudflare allows ${limit}. To publish there, move some to its Bulk Redirects.`,
  );
}

/** Cloudflare finds the nearest 404.html by itself, and redirects `/x.html` too, though with a 307. */
export function cloudflareRedirects(files: string[], redirects: Redirect[]): string {
  // No rule may give a 404, but one may answer as another address would, where there is nothing.
  const hidden = files.filter(isNotFoundPage).flatMap((file) => {
    const address = toAddress(file);
    return [address, `${address}/`, file].map((own) => `${own} ${address}/none 200`);
  });
  const needed = [...hidden, ...exactRules(redirects)];
  const wildcards = wildcardRules(redirects);
  warnIfOver(needed, CLOUDFLARE_LIMIT, 'The redirects');
  warnIfOver(wildcards, CLOUDFLARE_WILDCARD_LIMIT, 'The redirects with a *');
  const room = Math.max(0, CLOUDFLARE_LIMIT - needed.length);
  return asFile([...needed, ...pageRules(files).slice(0, room), ...wildcards]);
}

/** Netlify prefers a file to a rule, unless that is forced with `!`, which Cloudflare rejects. */
export function netlifyRedirects(files: string[], redirects: Redirect[]): string {
  const notFound = files.filter(isNotFoundPage).flatMap((file) => {
    const base = file.slice(0, -NOT_FOUND_FILE.length);
    const hidden = [toAddress(file), file].map((own) => `${own} ${file} 404!`);
    return base ? [...hidden, `${base}/* ${file} 404`] : hidden;
  });
  return asFile([
    ...exactRules(redirects),
    ...pageRules(files).map((rule) => `${rule}!`),
    ...wildcardRules(redirects),
    ...notFound,
  ]);
}

/** The redirects of either file, for the preview. Both addresses are still encoded. */
export function parseRedirects(file: string): Redirect[] {
  return [...file.matchAll(/^(\S+) (\S+) 301$/gm)].map(([, from = '', to = '']) => ({ from, to }));
}
