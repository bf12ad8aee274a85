/** What lies under the first section of a page. */
const LOWER_PARTS = 'main>*+*,footer';

/**
 * Two rules that hold work back at first, and that the boot script takes away.
 * - A browser fetches the lazy images near the screen before it paints, so until then they stand
 *   far from it, which moves nothing else.
 * - Styles and each font lay the page out anew. Until they have come, only what is on screen is laid
 *   out, unless an anchor needs the true heights.
 */
export const HOLDING_STYLES = [
  ['images', 'img[loading=lazy]{translate:0 -99999px}'],
  [
    'layout',
    `body:not(:has(:target)) :is(${LOWER_PARTS}){content-visibility:auto;contain-intrinsic-size:auto 700px}`,
  ],
]
  .map(
    ([name, rule]) =>
      `<style id="hold-${name}" media="screen and (scripting:enabled)">${rule}</style>`,
  )
  .join('');

/** A scroll position that is restored needs the true heights too. */
export const SHOW_ALL_ON_RETURN = `if (history.state) document.getElementById('hold-layout').remove();`;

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

// One request a task, since thirty at once would block a slow phone. The sheets take effect together,
// and reading a style computes it then, apart from the layout. The inline styles are a subset of
// them, and stay: without them the fonts are looked up anew. If a sheet fails, the page stays HTML.
const LOAD_LINKS = `
  const sheets = [...document.querySelectorAll('link[data-rel=stylesheet]')];
  const loaded = sheets.map((link) => new Promise((resolve) => {
    link.media = 'none';
    link.fetchPriority = 'high';
    link.onload = resolve;
  }));
  for (const link of new Set([...sheets, ...document.querySelectorAll('link[data-rel]')])) {
    link.rel = link.dataset.rel;
    delete link.dataset.rel;
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  }
  await Promise.all(loaded);
  for (const link of sheets) link.removeAttribute('media');
  getComputedStyle(document.body).color.at(0);`;

// One part a frame. The first frame is the one that asks for the fonts.
const LAY_OUT_REST = `
  (async () => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const parts = document.querySelectorAll('${LOWER_PARTS}');
    await frame();
    await document.fonts.ready;
    for (const part of parts) {
      await frame();
      part.style.contentVisibility = 'visible';
    }
    document.getElementById('hold-layout')?.remove();
  })();`;

/** What runs before the router's own start. Each page carries it, minified. */
export function bootScript(stateAddress: string): string {
  return `
    ${AFTER_FIRST_PAINT}
    const stateResponse = fetch(${JSON.stringify(stateAddress)});
    ${LOAD_LINKS}
    ${LAY_OUT_REST}
    const state = await (await stateResponse).json();
    __reactRouterContext.streamController.enqueue(JSON.stringify(state) + '\\n');
    __reactRouterContext.streamController.close();`;
}
