import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';

/**
 * The content that the browser tests run on. Playwright loads every test file in its main process
 * first, so the pipeline runs there, and each worker is spared those seconds.
 */
export async function readContents() {
  const key = createHash('sha1').update(process.env.CONTENT_DIR).digest('hex');
  const file = `.build/contents-${key}`;
  if (process.env.TEST_WORKER_INDEX) return deserialize(readFileSync(file));
  const { getLoadedSite } = await import('../../src/content/.server/content');
  const { contents } = await getLoadedSite();
  mkdirSync('.build', { recursive: true });
  writeFileSync(file, serialize(contents));
  return contents;
}
