import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { parse } from 'node-html-parser';
import { listFiles } from '../hosting/list-files';
import { HOLDING_STYLES } from './boot-script';
import { contentSecurityPolicy } from './content-security-policy';
import { deferLoading } from './defer-loading';
import { moveState } from './move-state';
import { usedCss } from './used-css';

/** Makes a prerendered page paint from its HTML alone, under a policy of its own. */
async function finishPage(html: string, siteDir: string, imageOrigins: string[]): Promise<string> {
  // React finds the borders of text nodes and of Suspense by comments.
  const page = parse(html, { comment: true });
  const head = page.querySelector('head');
  const charset = page.querySelector('meta[charset]');
  const links = page.querySelectorAll('link[rel=stylesheet]');
  if (!head || !charset || !links[0]) throw new Error('A page lacks its charset or stylesheets.');

  // The router adds a `#` to a stylesheet that a lazy chunk uses too.
  const files = links.map((link) => (link.getAttribute('href') ?? '').replace(/#$/, ''));
  const sheets = await Promise.all(files.map((file) => readFile(path.join(siteDir, file), 'utf8')));
  const { css, downloads } = await usedCss(page, sheets.join(''));
  links[0].insertAdjacentHTML(
    'beforebegin',
    `<style data-first-paint>${css}</style>${HOLDING_STYLES}`,
  );
  for (const [font] of downloads.matchAll(/\/[^()]+\.woff2/g)) {
    const preload = `<link data-rel="preload" as="font" crossorigin href="${font}">`;
    charset.insertAdjacentHTML('afterend', preload);
  }
  head.insertAdjacentHTML('beforeend', `<noscript><style>${downloads}</style></noscript>`);

  deferLoading(page, await moveState(page, siteDir));

  const policy = contentSecurityPolicy(page, imageOrigins);
  charset.insertAdjacentHTML(
    'afterend',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
  return page.toString();
}

export async function finishPages(siteDir: string, imageOrigins: string[]): Promise<void> {
  for (const file of await listFiles(siteDir)) {
    if (!file.endsWith('.html')) continue;
    const target = path.join(siteDir, file);
    const html = await readFile(target, 'utf8');
    await writeFile(target, await finishPage(html, siteDir, imageOrigins));
  }
}
