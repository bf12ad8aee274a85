import type { Browser } from '@playwright/test';
import { getContent } from '../src/content/.server/content';
import { DESKTOP, openFreshTab, openFully, throttleCpu, SLOWDOWN } from './first-visit';
import { listInteractions, type Interaction } from './interactions';
import { markIfMissed, median, repeat, table } from './report';

const TARGET_MS = 200;
// The Event Timing API reports nothing quicker.
const SHORTEST_MS = 16;

/** Runs in the browser. */
function recordInteractions(durationThreshold: number) {
  const durations: number[] = [];
  const options = { type: 'event', durationThreshold };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if ('interactionId' in entry && entry.interactionId) durations.push(entry.duration);
    }
  }).observe(options);
  return durations;
}

/** The longest time from a click or a key to the next paint, in milliseconds. */
async function measureSlowestResponse(
  browser: Browser,
  origin: string,
  { address, perform }: Interaction,
) {
  const page = await openFreshTab(browser, DESKTOP);
  try {
    await openFully(page, origin + address);
    await throttleCpu(page);

    const durations = await page.evaluateHandle(recordInteractions, SHORTEST_MS);
    await perform(page);
    // An entry is delivered some time after the paint that ends it.
    await page.waitForTimeout(1000);
    return Math.max(SHORTEST_MS, ...(await durations.jsonValue()));
  } finally {
    await page.close();
  }
}

export async function measureInteractions(
  browser: Browser,
  origin: string,
  runs: number,
): Promise<string> {
  const rows: string[][] = [];
  for (const interaction of listInteractions(await getContent())) {
    console.error(`Interaction: ${interaction.name}`);
    const ms = median(
      await repeat(runs, () => measureSlowestResponse(browser, origin, interaction)),
    );
    rows.push([interaction.name, interaction.address, markIfMissed(`${ms} ms`, ms < TARGET_MS)]);
  }
  return table(
    `Interactions at ${SLOWDOWN} × CPU slowdown, median of ${runs} (✗ misses its target)`,
    ['Interaction', 'Page', 'Slowest response'],
    rows,
  );
}
