import type { Browser } from '@playwright/test';
import { getLoadedSite } from '../src/content/.server/content';
import { measurePageWeight, getWeightBudget } from './page-weight';
import { markIfMissed, kilobytes, median, repeat, seconds, table } from './report';
import { category, runLighthouse } from './run-lighthouse';
import { timeSlowVisit } from './slow-visit';

/** A bare page, against which the site's timings are measured. Its empty icon stops the browser from asking for one. */
export const BASELINE = {
  address: '/bench-baseline',
  html: `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Baseline</title><link rel="icon" href="data:,"><h1>Baseline</h1></html>`,
};

const TARGETS = { largestPaint: 1.35, controlsWork: 4.5, layoutShift: 0.01, performance: 95 };
const HEADER = [
  ...['Page', 'Largest paint', 'Controls work', 'Layout shift', 'Performance'],
  ...['Accessibility', 'Best practices', 'SEO', 'Scripts', 'First visit', 'CPU index'],
];

export async function measureLoading(
  browser: Browser,
  origin: string,
  addresses: string[],
  runs: number,
): Promise<string> {
  // Weighed first, since the server compresses a file when it is first asked for.
  const weights = [];
  for (const address of addresses) weights.push(await measurePageWeight(browser, origin + address));

  // The baseline takes turns with the pages, so that a slow spell of the machine falls on them alike.
  const baselines: number[] = [];
  const rounds = await repeat(runs, async () => {
    const round = [];
    for (const address of addresses) {
      console.error(`Loading: ${address}`);
      baselines.push((await timeSlowVisit(browser, origin + BASELINE.address, false)).largestPaint);
      const timings = await timeSlowVisit(browser, origin + address, true);
      round.push({ ...timings, ...(await runLighthouse(origin + address)) });
    }
    return round;
  });
  const baseline = median(baselines);

  const { redirects } = await getLoadedSite();
  const rows = weights.map((weight, place) => {
    const address = addresses[place] ?? '';
    // A budget goes by the page's id, whatever its slug.
    const byId = redirects.find(({ to, isAutomatic }) => isAutomatic && to === address)?.from;
    const budget = getWeightBudget(byId ?? address);
    const visits = rounds.flatMap((round) => round[place] ?? []);
    const figure = (name: keyof (typeof visits)[number]) =>
      median(visits.map((each) => each[name]));
    return [
      address,
      ...(['largestPaint', 'controlsWork'] as const).map((name) => {
        const ratio = figure(name) / baseline;
        return markIfMissed(
          `${ratio.toFixed(2)} × (${seconds(figure(name))})`,
          ratio <= TARGETS[name],
        );
      }),
      markIfMissed(figure('layoutShift').toFixed(3), figure('layoutShift') <= TARGETS.layoutShift),
      ...category.options.map((name) =>
        markIfMissed(
          figure(name),
          figure(name) >= (name === 'performance' ? TARGETS.performance : 100),
        ),
      ),
      ...(['javascript', 'total'] as const).map((kind) =>
        markIfMissed(kilobytes(weight[kind]), weight[kind] <= budget[kind]),
      ),
      figure('cpuIndex').toFixed(0),
    ];
  });
  return table(`Loading on a phone, median of ${runs} (✗ misses its target)`, HEADER, [
    ['A bare page', `1.00 × (${seconds(baseline)})`],
    ...rows,
  ]);
}
