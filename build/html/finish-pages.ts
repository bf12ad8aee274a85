import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { parse, type HTMLElement } from 'node-html-parser';
import { listSiteFiles } from '../hosting/list-site-files.ts';
import { buildContentSecurityPolicy, type ThirdParties } from './content-security-policy.ts';
import { inlineStyles } from './inline-styles.ts';

/** Delays the first paint until the first section is parsed, so the bar is not painted alone. */
function blockRenderUntilFirstSection(page: HTMLElement): void {
  const section = page.querySelector('main > *');
  if (!section) throw new Error('A page lacks its content.');
  if (!section.id) section.setAttribute('id', 'first-section');
  page
    .querySelector('head')
    ?.insertAdjacentHTML(
      'beforeend',
      `<link rel="expect" href="#${section.id}" blocking="render">`,
    );
}

/** Wraps the router's scroll restoration script, which throws when session storage is blocked. */
function guardScrollScript(page: HTMLElement): void {
  const script = page
    .querySelectorAll('script')
    .find(({ rawText }) => rawText.includes('sessionStorage.getItem('));
  if (!script) throw new Error("A page lacks the router's scroll script.");
  script.textContent = `try{sessionStorage.length;${script.rawText}}catch{}`;
}

/**
 * Safari remembers a failed `modulepreload` even across a reload (WebKit bug 270357). Any other
 * request for the file makes it forget, also one that fails. This must precede the first such link.
 */
const FORGET_FAILED_PRELOADS = `<script>addEventListener('error',({target:t})=>t.rel=='modulepreload'&&fetch(t.href).catch(()=>{}),true)</script>`;

/** Inlines a prerendered page's styles, and adds its content security policy. */
async function finishPage(html: string, siteDir: string, allowed: ThirdParties): Promise<string> {
  // Keep HTML comments: hydration finds text nodes and Suspense boundaries by them.
  const page = parse(html, { comment: true });
  const charset = page.querySelector('meta[charset]');
  if (!charset) throw new Error('A page lacks its charset.');

  await inlineStyles(page, siteDir);
  blockRenderUntilFirstSection(page);
  guardScrollScript(page);
  charset.insertAdjacentHTML('afterend', FORGET_FAILED_PRELOADS);

  const policy = buildContentSecurityPolicy(page, allowed);
  charset.insertAdjacentHTML(
    'afterend',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
  return page.toString();
}

export async function finishPages(siteDir: string, allowed: ThirdParties): Promise<void> {
  for (const file of await listSiteFiles(siteDir)) {
    if (!file.endsWith('.html')) continue;
    const target = path.join(siteDir, file);
    const html = await readFile(target, 'utf8');
    await writeFile(target, await finishPage(html, siteDir, allowed));
  }
}
