import lighthouse, { type Result } from 'lighthouse';
import * as z from 'zod';
import { launchForLighthouse } from './launch';

// Lighthouse would otherwise stop before the consent banner has come and the headline is typed.
const WATCH_AFTER_PAINT_MS = 10_000;

export const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'] as const;
export type Throttling = 'simulate' | 'devtools';
export type Figures = Record<
  'largestPaint' | 'earlyRequests' | 'layoutShift' | 'cpuIndex' | (typeof CATEGORIES)[number],
  number
>;

// Lighthouse leaves these details untyped. Names that end in Ts are in microseconds, the rest in ms.
const metricsDetails = z.object({
  items: z.tuple(
    [
      z.object({
        largestContentfulPaint: z.number(),
        cumulativeLayoutShift: z.number(),
        observedFirstContentfulPaintTs: z.number(),
      }),
    ],
    z.unknown(),
  ),
});
const networkDetails = z.object({
  items: z.array(z.object({ url: z.string(), rendererStartTime: z.number() })),
  debugData: z.object({ networkStartTimeTs: z.number() }),
});

async function audit(url: string, throttlingMethod: Throttling, attempts = 3): Promise<Result> {
  const chrome = await launchForLighthouse();
  try {
    const result = await lighthouse(url, {
      port: chrome.port,
      throttlingMethod,
      pauseAfterFcpMs: WATCH_AFTER_PAINT_MS,
      disableFullPageScreenshot: true,
    });
    if (result && !result.lhr.runtimeError) return result.lhr;
    if (attempts === 1) {
      throw new Error(`Lighthouse could not measure ${url}. ${result?.lhr.runtimeError?.message}`);
    }
  } finally {
    chrome.kill();
  }
  // Now and then the browser's trace lacks its start, and there is no figure at all.
  return audit(url, throttlingMethod, attempts - 1);
}

/** One visit from Lighthouse's default phone, in a new browser. */
export async function runLighthouse(url: string, throttling: Throttling): Promise<Figures> {
  const { audits, categories, environment } = await audit(url, throttling);
  const [metrics] = metricsDetails.parse(audits.metrics?.details).items;
  const network = networkDetails.parse(audits['network-requests']?.details);
  const firstPaint =
    (metrics.observedFirstContentfulPaintTs - network.debugData.networkStartTimeTs) / 1000;
  const score = (category: string) => Math.round((categories[category]?.score ?? NaN) * 100);

  return {
    largestPaint: metrics.largestContentfulPaint,
    earlyRequests: network.items.filter(
      (request) => request.url.startsWith('http') && request.rendererStartTime < firstPaint,
    ).length,
    layoutShift: metrics.cumulativeLayoutShift,
    cpuIndex: environment.benchmarkIndex,
    performance: score('performance'),
    accessibility: score('accessibility'),
    'best-practices': score('best-practices'),
    seo: score('seo'),
  };
}
