import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { HTMLElement } from 'node-html-parser';
import { holdingStyles } from '../../scripts/build/holding-styles';
import { splitDownloads } from '../../scripts/build/split-downloads';

/**
 * Puts a page's stylesheets in its HTML, whole: a subset would be smaller, but swapping it for the
 * rest restyles the page in one long task. React needs the links to hydrate, so they stay, disabled.
 */
export async function inlineStyles(page: HTMLElement, siteDir: string): Promise<void> {
  const links = page.querySelectorAll('link[rel=stylesheet]');
  if (!links[0]) throw new Error('A page lacks its stylesheets.');

  // The router adds a `#` to a stylesheet that a lazy chunk uses too.
  const files = links.map((link) => (link.getAttribute('href') ?? '').replace(/#$/, ''));
  const sheets = await Promise.all(files.map((file) => readFile(path.join(siteDir, file), 'utf8')));
  const { css, downloads } = splitDownloads(sheets.join(''));
  const fonts = [...downloads.matchAll(/\/[^()]+\.woff2/g)].map(
    ([font]) => `<link data-rel="preload" as="font" crossorigin href="${font}">`,
  );

  links[0].insertAdjacentHTML(
    'beforebegin',
    `<style data-first-paint>${css}</style>${holdingStyles(downloads)}${fonts.join('')}`,
  );
  for (const link of links) link.setAttribute('disabled', '');
}
