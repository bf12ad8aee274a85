import { readdir, rename, rm, rmdir } from 'node:fs/promises';
import path from 'node:path';
import { listSiteFiles } from '../hosting/list-site-files.ts';

const UNUSED = /\/(__spa-fallback\.html|404\.data)$/;

/** Turns the router's `x/index.html` into `x.html`, and removes what no visitor asks for. */
export async function arrangeFiles(siteDir: string): Promise<void> {
  const files = await listSiteFiles(siteDir);
  const toDiskPath = (file: string) => path.join(siteDir, file);

  // The router writes an unused `.data` file beside each resource route's response.
  const isResourceData = (file: string) =>
    file.endsWith('.data') && files.includes(file.replace(/\.data$/, ''));
  for (const file of files.filter((name) => UNUSED.test(name) || isResourceData(name))) {
    await rm(toDiskPath(file), { force: true });
  }

  for (const file of files.filter((name) => /.\/index\.html$/.test(name))) {
    const folder = toDiskPath(path.posix.dirname(file));
    await rename(toDiskPath(file), `${folder}.html`);
    if ((await readdir(folder)).length === 0) await rmdir(folder);
  }
}
