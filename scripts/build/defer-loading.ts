import type { HTMLElement } from 'node-html-parser';
import { minifySync } from 'vite';
import { bootScript, SHOW_ALL_ON_RETURN } from './boot-script';
import { TRUSTED_TYPES_POLICY } from './content-security-policy';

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
 * Holds back stylesheets, modules and data until the first paint. React needs its own elements to
 * hydrate, so each stays in place, and a link gets its `rel` back before React starts.
 */
export function deferLoading(page: HTMLElement, stateAddress: string): void {
  for (const link of page.querySelectorAll('link[rel=stylesheet], link[rel=modulepreload]')) {
    link.setAttribute('data-rel', link.getAttribute('rel') ?? '').removeAttribute('rel');
  }

  for (const script of page.querySelectorAll('script')) {
    const code = script.rawText;
    if (script.getAttribute('type') === 'module') {
      setCode(script, TRUSTED_TYPES_POLICY + bootScript(stateAddress) + withDynamicImports(code));
    } else if (code.includes('sessionStorage.getItem(')) {
      // The router's scroll script logs and throws where storage is blocked.
      setCode(script, `${SHOW_ALL_ON_RETURN} try { sessionStorage.getItem(''); ${code} } catch {}`);
    }
  }
}
