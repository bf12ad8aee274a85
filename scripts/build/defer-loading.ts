import type { HTMLElement } from 'node-html-parser';
import { minifySync } from 'vite';
import { TRUSTED_TYPES_POLICY } from './content-security-policy';

/**
 * The first inline rule. A browser fetches the lazy images near the screen before it paints, so
 * until then they stand far from it, which moves nothing else.
 */
export const HOLD_IMAGES = '@media (scripting:enabled){img[loading=lazy]{translate:0 -99999px}}';

// A background tab never paints, and once shown it may not report its paint: hence the timer.
const AFTER_FIRST_PAINT = `
  await new Promise((resolve) => {
    if (document.hidden) resolve();
    setTimeout(resolve, 3000);
    new PerformanceObserver(() => {
      if (performance.getEntriesByName('first-contentful-paint').length) resolve();
    }).observe({ type: 'paint', buffered: true });
  });`;

// If anything fails to arrive, the page stays plain HTML with its inline styles. Otherwise those
// go, so that they cannot reach the next page.
const loadRest = (stateAddress: string) => `
  const inline = document.querySelector('[data-first-paint]');
  inline.sheet.deleteRule(0);
  const stateResponse = fetch(${JSON.stringify(stateAddress)});
  await Promise.all([...document.querySelectorAll('link[data-rel]')].map((link) => {
    link.rel = link.dataset.rel;
    delete link.dataset.rel;
    return link.rel === 'stylesheet' && new Promise((resolve) => { link.onload = resolve; });
  }));
  const state = await (await stateResponse).json();
  __reactRouterContext.streamController.enqueue(JSON.stringify(state) + '\\n');
  __reactRouterContext.streamController.close();
  inline.remove();`;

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
      const steps = [
        TRUSTED_TYPES_POLICY,
        AFTER_FIRST_PAINT,
        loadRest(stateAddress),
        withDynamicImports(code),
      ];
      setCode(script, steps.join('\n'));
    } else if (code.includes('sessionStorage.getItem(')) {
      // The router's scroll script logs and throws where storage is blocked.
      setCode(script, `try { sessionStorage.getItem(''); ${code} } catch {}`);
    }
  }
}
