import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { HTMLElement } from 'node-html-parser';

/**
 * Puts a page's stylesheets in its HTML, so that it paints after one request. React needs the links
 * to hydrate, so they stay, disabled.
 */
export async function inlineStyles(page: HTMLElement, siteDir: string): Promise<void> {
  const links = page.querySelectorAll('link[rel=stylesheet]');
  if (!links[0]) throw new Error('A page lacks its stylesheets.');
  // The router adds a `#` to a stylesheet that a lazy chunk uses too.
  const files = links.map((link) => (link.getAttribute('href') ?? '').replace(/#$/, ''));
  const sheets = await Promise.all(files.map((file) => readFile(path.join(siteDir, file), 'utf8')));

  links[0].insertAdjacentHTML('beforebegin', `<style data-first-paint>${sheets.join('')}</style>`);
  for (const link of links) link.setAttribute('disabled', '');
}
