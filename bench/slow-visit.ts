import type { Browser } from '@playwright/test';
import { openFreshTab, PHONE, throttleCpu } from './first-visit';

/** Lighthouse's applied mobile throttling, in milliseconds and bytes a second. */
const SLOW_4G = {
  offline: false,
  latency: 562.5,
  downloadThroughput: (1474.56 * 1024) / 8,
  uploadThroughput: (675 * 1024) / 8,
};
/** Time for the banner and the typed headline, which could still shift the layout. */
const SETTLE_MS = 3000;

/** The times are milliseconds from the start of the navigation. */
interface Timings {
  largestPaint: number;
  controlsWork: number;
  layoutShift: number;
}

declare const timings: Timings;

/** Runs in the browser, ahead of the page. */
function record() {
  const recorded = { largestPaint: NaN, controlsWork: NaN, layoutShift: 0 };
  Object.assign(window, { timings: recorded });

  const observer = new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if ('value' in entry) recorded.layoutShift += Number(entry.value);
      else recorded.largestPaint = entry.startTime;
    }
  });
  for (const type of ['largest-contentful-paint', 'layout-shift'])
    observer.observe({ type, buffered: true });

  // The bar gets this attribute once hydration has ended.
  new MutationObserver(() => (recorded.controlsWork ||= performance.now())).observe(document, {
    attributeFilter: ['data-hydrated'],
    subtree: true,
  });
}

/** A first visit from a slow phone on a slow network. */
export async function timeSlowVisit(
  browser: Browser,
  url: string,
  hasScripts: boolean,
): Promise<Timings> {
  const page = await openFreshTab(browser, PHONE);
  try {
    const session = await throttleCpu(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', SLOW_4G);
    await page.addInitScript(record);
    await page.goto(url);
    const awaited: keyof Timings = hasScripts ? 'controlsWork' : 'largestPaint';
    await page.waitForFunction((figure) => timings[figure] > 0, awaited, {
      polling: 500,
    });
    if (hasScripts) await page.waitForTimeout(SETTLE_MS);
    return await page.evaluate(() => timings);
  } finally {
    await page.close();
  }
}
