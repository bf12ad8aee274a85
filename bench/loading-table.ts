import type { Browser } from '@playwright/test';
import { pageWeight, weightBudget } from './page-weight';
import { judged, kilobytes, median, repeat, table } from './report';
import { CATEGORIES, runLighthouse, type Figures, type Throttling } from './run-lighthouse';

/** The page that no site can beat. Its empty icon stops the browser from asking for one. */
export const FLOOR = {
  address: '/bench-floor',
  html: `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Floor</title><link rel="icon" href="data:,"><h1>Floor</h1></html>`,
};

const THROTTLING = { devtools: 'applied', simulate: 'simulated' };
const HEADER = [
  ...['Page', 'Throttling', 'LCP', '× floor', 'Requests before paint', 'CLS'],
  ...['Performance', 'Accessibility', 'Best practices', 'SEO', 'JavaScript', 'Total', 'CPU index'],
];

type Medians = (figure: keyof Figures) => number;

/** The pages take turns, so that a slow spell of the machine falls on the floor and on them alike. */
async function measure(origin: string, addresses: string[], throttling: Throttling, runs: number) {
  const rounds = await repeat(runs, async () => {
    const round = new Map<string, Figures>();
    for (const address of addresses) {
      console.error(`Lighthouse, ${THROTTLING[throttling]} throttling: ${address}`);
      round.set(address, await runLighthouse(origin + address, throttling));
    }
    return round;
  });
  return (address: string): Medians =>
    (figure) =>
      median(rounds.map((round) => round.get(address)?.[figure] ?? NaN));
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

function loadingCells(page: Medians, floor: Medians, throttling: Throttling) {
  const ratio = page('largestPaint') / floor('largestPaint');
  return [
    seconds(page('largestPaint')),
    judged(ratio.toFixed(2), throttling === 'simulate' || ratio <= 1.3),
    judged(page('earlyRequests'), page('earlyRequests') === 1),
    judged(page('layoutShift').toFixed(3), page('layoutShift') <= 0.01),
    ...CATEGORIES.map((name) =>
      judged(page(name), page(name) >= (name === 'performance' ? 95 : 100)),
    ),
  ];
}

async function weightCells(browser: Browser, origin: string, address: string) {
  const weight = await pageWeight(browser, origin + address);
  const budget = weightBudget(address);
  return (['javascript', 'total'] as const).map((kind) =>
    judged(kilobytes(weight[kind]), weight[kind] <= budget[kind]),
  );
}

export async function loadingTable(
  browser: Browser,
  origin: string,
  addresses: string[],
  runs: number,
): Promise<string> {
  const weights = new Map<string, string[]>();
  for (const address of addresses)
    weights.set(address, await weightCells(browser, origin, address));

  const rows: string[][] = [];
  for (const throttling of ['devtools', 'simulate'] as const) {
    const name = THROTTLING[throttling];
    const mediansOf = await measure(origin, [FLOOR.address, ...addresses], throttling, runs);
    const floor = mediansOf(FLOOR.address);
    rows.push(['The floor', name, seconds(floor('largestPaint')), '1.00']);

    for (const [address, weight] of weights) {
      const page = mediansOf(address);
      const cells = loadingCells(page, floor, throttling);
      rows.push([address, name, ...cells, ...weight, page('cpuIndex').toFixed(0)]);
    }
  }
  return table(`Loading on a phone, median of ${runs} (✗ misses its target)`, HEADER, rows);
}
