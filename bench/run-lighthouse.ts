import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import * as z from 'zod';
import { BROWSER_FLAGS, requireBrowser } from './launch';
import { requireBenchPackage } from './own-packages';

export const category = z.enum(['performance', 'accessibility', 'best-practices', 'seo']);
type Scores = Record<z.infer<typeof category> | 'cpuIndex', number>;

const percent = z.object({ score: z.number() }).transform(({ score }) => Math.round(score * 100));
const report = z.object({
  categories: z.record(category, percent),
  environment: z.object({ benchmarkIndex: z.number() }),
});

/** One visit from Lighthouse's default phone, with simulated throttling, in a new browser. */
export async function runLighthouse(url: string, attempts = 3): Promise<Scores> {
  // Chromium refuses to start its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const command = [
    requireBenchPackage.resolve('lighthouse/cli/index.js'),
    url,
    ...[
      '--quiet',
      '--output=json',
      '--disable-full-page-screenshot',
      '--no-enable-error-reporting',
    ],
    `--chrome-flags=${['--headless', ...BROWSER_FLAGS, ...asRoot].join(' ')}`,
  ];
  try {
    const { stdout } = await promisify(execFile)(process.execPath, command, {
      env: { ...process.env, CHROME_PATH: requireBrowser() },
      maxBuffer: Infinity,
    });
    const { categories, environment } = report.parse(JSON.parse(stdout));
    return { ...categories, cpuIndex: environment.benchmarkIndex };
  } catch (error) {
    if (attempts === 1) throw error;
    // Now and then the browser's trace lacks its start, and there is no figure at all.
    return runLighthouse(url, attempts - 1);
  }
}
