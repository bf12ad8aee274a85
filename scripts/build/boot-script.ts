import { BELOW_FOLD, LOWER_PARTS, release, SHOW_ALL } from './holding-styles';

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
  ${release('hold-images')}`;

const YIELDING = `
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const task = () => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });`;

// One request a task, since twenty at once would block a slow phone.
const LOAD_LINKS = `
  const [fonts, modules] = ['preload', 'modulepreload'].map((rel) =>
    [...document.querySelectorAll(\`link[data-rel=\${rel}]\`)]);
  const [fontsSettled, modulesSettled] = [fonts, modules].map((links) =>
    Promise.all(links.map((link) => new Promise((resolve) => (link.onload = link.onerror = resolve)))));
  for (const link of [...fonts, ...modules]) {
    await task();
    link.rel = link.dataset.rel;
    delete link.dataset.rel;
  }`;

// A part is needed before its turn once it is on screen, or the visitor presses a key or a link.
// While React hydrates, it stops those events from bubbling.
const WATCH_THE_FOLD = `
  const unfold = () => { ${release('hold-below-fold')} };
  const fold = new IntersectionObserver((parts) => parts.some((part) => part.isIntersecting) && unfold());
  for (const part of document.querySelectorAll('${BELOW_FOLD}')) fold.observe(part);
  for (const type of ['keydown', 'click']) addEventListener(type, unfold, { capture: true, once: true });`;

// The fonts take effect together, in one layout, which on a fast network waits for the modules' bytes
// and so does not compete with them. Then the parts follow in turn. Reading a style and then a size
// gives each part three short tasks: style, layout and paint.
const LAY_OUT_REST = `
  (async () => {
    const atMost = (ms, event) =>
      Promise.race([event, new Promise((resolve) => setTimeout(resolve, ms))]);
    await atMost(3000, fontsSettled);
    await atMost(300, modulesSettled);
    document.getElementById('downloads').removeAttribute('media');
    for (const part of document.querySelectorAll('${LOWER_PARTS},${BELOW_FOLD}')) {
      await frame();
      getComputedStyle(part.firstElementChild ?? part).color.at(0);
      await task();
      part.style.contentVisibility = 'visible';
      delete part.dataset.belowFold;
      part.getBoundingClientRect();
    }
    await frame();
    ${SHOW_ALL}
    fold.disconnect();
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
    ${WATCH_THE_FOLD}
    const stateResponse = fetch(${JSON.stringify(stateAddress)});
    ${YIELDING}
    ${LOAD_LINKS}
    ${afterPaint}
    ${LAY_OUT_REST}
    for (const address of ${JSON.stringify(sharedModules)}) await import(address);
    const state = await (await stateResponse).json();
    __reactRouterContext.streamController.enqueue(JSON.stringify(state) + '\\n');
    __reactRouterContext.streamController.close();`;
}
