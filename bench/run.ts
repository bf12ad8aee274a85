import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildSite } from './build-site';
import { interactionTable } from './interaction-table';
import { launchBrowser } from './launch';
import { FLOOR, loadingTable } from './loading-table';
import { readOptions } from './options';
import { scaleTable } from './scale-table';
import { startServer } from '../build/hosting/start-server';

const options = await readOptions(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
const { parts, pages, runs, port } = options;

const browser = await launchBrowser();
const scratch = await mkdtemp(path.join(tmpdir(), 'bench-'));

try {
  const build = await buildSite(path.join(scratch, 'site'));
  await writeFile(path.join(build.dir, `${FLOOR.address}.html`), FLOOR.html);

  const { url, close } = await startServer(build.dir, port);
  try {
    if (parts.includes('lighthouse')) console.log(await loadingTable(browser, url, pages, runs));
    if (parts.includes('interaction')) console.log(await interactionTable(browser, url, runs));
  } finally {
    await close();
  }
  if (parts.includes('scale')) console.log(await scaleTable(browser, build, scratch, options));
} finally {
  await browser.close();
  await rm(scratch, { recursive: true, force: true });
}
