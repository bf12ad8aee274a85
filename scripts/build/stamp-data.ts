import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { dataStamp } from '../../src/loading/data-stamp';
import { listFiles } from '../../build/hosting/list-files';

/** Marks each `.data` file, whose name is not hashed, with the version of the code that it fits. */
export async function stampData(siteDir: string): Promise<void> {
  const files = await listFiles(siteDir);
  const version = /^\/assets\/manifest-(\w+)\.js$/m.exec(files.join('\n'))?.[1];
  if (!version) throw new Error('The router wrote no manifest.');

  for (const file of files.filter((name) => name.endsWith('.data'))) {
    const target = path.join(siteDir, file);
    await writeFile(target, dataStamp(version) + (await readFile(target, 'utf8')));
  }
}
