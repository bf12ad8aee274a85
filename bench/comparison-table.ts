import type { Browser } from '@playwright/test';
import { measurePageWeight } from './page-weight';
import { markIfMissed, median, repeat, seconds, table } from './report';
import { timeSlowVisit } from './slow-visit';

const HEADER = ['Page', 'Largest paint', 'Controls work'];

/** Visits two builds in turns, since the machine's speed drifts more than builds differ. */
export async function compareBuilds(
  browser: Browser,
  origins: [own: string, other: string],
  addresses: string[],
  runs: number,
): Promise<string> {
  const rows = [];
  for (const address of addresses) {
    console.error(`Comparing: ${address}`);
    // The server compresses a file when it is first asked for.
    for (const origin of origins) await measurePageWeight(browser, origin + address);
    const visit = (origin: string) => timeSlowVisit(browser, origin + address, true);
    const pairs = await repeat(runs, async () => ({
      own: await visit(origins[0]),
      other: await visit(origins[1]),
    }));
    const cells = (['largestPaint', 'controlsWork'] as const).map((name) => {
      const own = median(pairs.map((pair) => pair.own[name]));
      const other = median(pairs.map((pair) => pair.other[name]));
      return markIfMissed(`${seconds(own)} against ${seconds(other)}`, own <= other);
    });
    rows.push([address, ...cells]);
  }
  return table(`This build against the other, median of ${runs} (✗ is slower)`, HEADER, rows);
}
