/** What lies under the first section of a page. */
const LOWER_PARTS = 'main>*+section,footer';

const WITH_SCRIPTS = 'screen and (scripting:enabled)';

/**
 * The rules that hold work back until the boot script allows it.
 * - Fonts and artwork wait for the first paint.
 * - A browser fetches the lazy images near the screen before it paints, so until then they stand
 *   far from it, which moves nothing else.
 * - The fonts lay the page out anew. Until they have come, only what is on screen is laid out,
 *   unless an anchor needs the true heights.
 */
export function holdingStyles(downloads: string): string {
  return [
    ['downloads', '(scripting:none)', downloads],
    ['hold-images', WITH_SCRIPTS, 'img[loading=lazy]{translate:0 -99999px}'],
    [
      'hold-layout',
      WITH_SCRIPTS,
      `body:not(:has(:target)) :is(${LOWER_PARTS}){content-visibility:auto;contain-intrinsic-size:auto 700px}`,
    ],
  ]
    .map(([id, media, rules]) => `<style id="${id}" media="${media}">${rules}</style>`)
    .join('');
}

/** A scroll position that is restored needs the true heights too. */
export const SHOW_ALL = `document.getElementById('hold-layout')?.remove();`;

// A background tab never paints, and once shown it may not report its paint: hence the timer.
// The tab's icon is fetched on load, which can come first, so until then its address is no URL.
// Safari, which looks only once, then takes /favicon.ico.
const AFTER_FIRST_PAINT = `
  const icon = document.querySelector('link[rel=icon]');
  const iconAddress = icon.getAttribute('href');
  icon.href = '//';
  await new Promise((resolve) => {
    if (document.hidden) resolve();
    setTimeout(resolve, 3000);
    new PerformanceObserver(() => {
      if (performance.getEntriesByName('first-contentful-paint').length) resolve();
    }).observe({ type: 'paint', buffered: true });
  });
  icon.href = iconAddress;
  document.getElementById('hold-images').remove();`;

// One request a task, since twenty at once would block a slow phone.
const LOAD_LINKS = `
  const [fonts, modules] = ['preload', 'modulepreload'].map((rel) =>
    [...document.querySelectorAll(\`link[data-rel=\${rel}]\`)]);
  const [fontsSettled, modulesSettled] = [fonts, modules].map((links) =>
    Promise.all(links.map((link) => new Promise((resolve) => (link.onload = link.onerror = resolve)))));
  for (const link of [...fonts, ...modules]) {
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    link.rel = link.dataset.rel;
    delete link.dataset.rel;
  }`;

// The fonts take effect together, in one layout, which on a fast network waits for the modules' bytes
// and so does not compete with them. Then follows one part a frame, and reading a style computes it
// then, apart from its layout.
const LAY_OUT_REST = `
  (async () => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const atMost = (ms, event) =>
      Promise.race([event, new Promise((resolve) => setTimeout(resolve, ms))]);
    await atMost(3000, fontsSettled);
    await atMost(300, modulesSettled);
    document.getElementById('downloads').removeAttribute('media');
    for (const part of document.querySelectorAll('${LOWER_PARTS}')) {
      await frame();
      part.style.contentVisibility = 'visible';
      getComputedStyle(part).color.at(0);
    }
    ${SHOW_ALL}
  })();`;

interface Boot {
  /** Code to run once the page has painted and its requests are sent. */
  afterPaint: string;
  /** The modules that the router's own start would otherwise run in one long task. */
  sharedModules: string[];
  stateAddress: string;
}

/** What runs before the router's own start. Each page carries it, minified. */
export function bootScript({ afterPaint, sharedModules, stateAddress }: Boot): string {
  return `
    ${AFTER_FIRST_PAINT}
    const stateResponse = fetch(${JSON.stringify(stateAddress)});
    ${LOAD_LINKS}
    ${afterPaint}
    ${LAY_OUT_REST}
    for (const address of ${JSON.stringify(sharedModules)}) await import(address);
    const state = await (await stateResponse).json();
    __reactRouterContext.streamController.enqueue(JSON.stringify(state) + '\\n');
    __reactRouterContext.streamController.close();`;
}
