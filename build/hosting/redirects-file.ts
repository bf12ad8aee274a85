import type { Redirect } from '../../src/content/.server/check/redirects.ts';
import { addressOf, isNotFoundPage, isPage, NOT_FOUND_FILE, spellingsOf } from './rules.ts';

const CLOUDFLARE_LIMIT = 2000;

/** The hosts compare an address as it was sent, and WordPress writes its escapes in small letters. */
function encodingsOf(path: string): string[] {
  const sent = new URL(path, 'https://site.invalid').pathname;
  const escaped = path.split('/').map(encodeURIComponent).join('/');
  return [...new Set([sent, sent.replace(/%../g, (escape) => escape.toLowerCase()), escaped])];
}

const movedRules = (redirects: Redirect[]): string[] =>
  redirects.flatMap(({ from, to }) =>
    spellingsOf(from)
      .flatMap(encodingsOf)
      .map((old) => `${old} ${to} 301`),
  );

// Both hosts redirect `/x/` by themselves. A rule for it would loop on Netlify, which ignores the slash.
const pageRules = (files: string[]): string[] =>
  files.filter(isPage).map((file) => `${file} ${addressOf(file)} 301`);

const asFile = (rules: string[]): string => rules.map((rule) => `${rule}\n`).join('');

/** Cloudflare finds the nearest 404.html by itself, and redirects `/x.html` too, though with a 307. */
export function cloudflareRedirects(files: string[], redirects: Redirect[]): string {
  // No rule may give a 404, but one may answer as another address would, where there is nothing.
  const hidden = files.filter(isNotFoundPage).flatMap((file) => {
    const address = addressOf(file);
    return [address, `${address}/`, file].map((own) => `${own} ${address}/none 200`);
  });
  const needed = [...hidden, ...movedRules(redirects)];
  if (needed.length > CLOUDFLARE_LIMIT) {
    console.warn(
      `The redirects in site.yaml take ${needed.length} rules, and Cloudflare allows ${CLOUDFLARE_LIMIT}. To publish there, move some to its Bulk Redirects.`,
    );
  }
  const room = Math.max(0, CLOUDFLARE_LIMIT - needed.length);
  return asFile([...needed, ...pageRules(files).slice(0, room)]);
}

/** Netlify prefers a file to a rule, unless that is forced with `!`, which Cloudflare rejects. */
export function netlifyRedirects(files: string[], redirects: Redirect[]): string {
  const notFound = files.filter(isNotFoundPage).flatMap((file) => {
    const base = file.slice(0, -NOT_FOUND_FILE.length);
    const hidden = [addressOf(file), file].map((own) => `${own} ${file} 404!`);
    return base ? [...hidden, `${base}/* ${file} 404`] : hidden;
  });
  return asFile([
    ...movedRules(redirects),
    ...pageRules(files).map((rule) => `${rule}!`),
    ...notFound,
  ]);
}

/** The redirects of either file, for the preview. Both addresses are still encoded. */
export function redirectsIn(file: string): Redirect[] {
  return [...file.matchAll(/^(\S+) (\S+) 301$/gm)].map(([, from = '', to = '']) => ({ from, to }));
}
