import type { HTMLElement } from 'node-html-parser';
import { minifySync } from 'vite';
import { bootScript } from './boot-script';
import { TRUSTED_TYPES_POLICY } from '../../build/html/content-security-policy';

/** A static import is fetched as soon as it is parsed. */
function withDynamicImports(code: string): string {
  return code
    .replace(/import \* as (\w+) from (".+?");/g, 'const $1 = await import($2);')
    .replace(/import (".+?");/g, 'await import($1);');
}

function setCode(script: HTMLElement, code: string): void {
  const minified = minifySync('inline.js', code, { module: true });
  if (minified.errors.length > 0) throw new Error(`An inline script does not parse:\n${code}`);
  script.textContent = minified.code;
}

/**
 * Holds back modules and data until the first paint. React needs its own elements to hydrate, so
 * each stays in place, and a link gets its `rel` back before React starts.
 */
export function deferLoading(page: HTMLElement, stateAddress: string): void {
  const preloads = page.querySelectorAll('link[rel=modulepreload]');
  for (const link of preloads)
    link.setAttribute('data-rel', 'modulepreload').removeAttribute('rel');

  const scripts = page.querySelectorAll('script');
  const start = scripts.find((script) => script.getAttribute('type') === 'module');
  const scroll = scripts.find((script) => script.rawText.includes('sessionStorage.getItem('));
  if (!start || !scroll) throw new Error("A page lacks one of the router's scripts.");

  // The router's scroll script logs and throws where storage is blocked. On a new visit all that it
  // does is to mark the history entry, which is slow and can wait.
  const restoreScroll = `try { sessionStorage.getItem(''); ${scroll.rawText} } catch {}`;
  setCode(scroll, `if (history.state) ${restoreScroll}`);

  const boot = bootScript({
    afterPaint: `if (!history.state) ${restoreScroll}`,
    sharedModules: preloads
      .map((link) => link.getAttribute('href') ?? '')
      .filter((address) => !start.rawText.includes(address)),
    stateAddress,
  });
  setCode(start, TRUSTED_TYPES_POLICY + boot + withDynamicImports(start.rawText));
}
