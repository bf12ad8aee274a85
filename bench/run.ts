import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildSite } from './build-site';
import { compareBuilds } from './comparison-table';
import { measureEditor } from './editor-table';
import { measureInteractions } from './interaction-table';
import { launchBrowser } from './launch';
import { BASELINE, measureLoading } from './loading-table';
import { readOptions, type Options } from './options';
import { measureScaling } from './scale-table';
import { withServer } from './serve';

const options = await readOptions(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
const { parts, pages, beside, runs, port } = options;

const browser = await launchBrowser();
const scratch = await mkdtemp(path.join(tmpdir(), 'bench-'));

async function print(part: Options['parts'][number], measure: () => Promise<string>) {
  if (!parts.includes(part)) return;
  const start = performance.now();
  console.log(await measure());
  console.error(`The part "${part}" took ${Math.round((performance.now() - start) / 1000)} s`);
}

async function measureSite(): Promise<void> {
  const build = buildSite(path.join(scratch, 'site'));
  await writeFile(path.join(build.dir, `${BASELINE.address}.html`), BASELINE.html);

  await withServer(build.dir, port, async (origin) => {
    await print('lighthouse', () => measureLoading(browser, origin, pages, runs));
    await print('interaction', () => measureInteractions(browser, origin, runs));
  });
  await print('scale', () => measureScaling(browser, build, scratch, options));
}

function compareWith(otherDir: string): Promise<string> {
  return withServer(buildSite(path.join(scratch, 'site')).dir, port, (own) =>
    withServer(otherDir, 0, (other) => compareBuilds(browser, [own, other], pages, runs)),
  );
}

try {
  if (beside) console.log(await compareWith(beside));
  else {
    if (parts.some((part) => part !== 'editor')) await measureSite();
    await print('editor', () => measureEditor(browser, scratch, runs));
  }
} finally {
  await browser.close();
  await rm(scratch, { recursive: true, force: true });
}
