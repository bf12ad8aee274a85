import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { growCatalogue } from '../../../bench/grow-catalogue';
import { getContent } from '../../../src/content/.server/content';
import { readContent } from '../../../src/content/.server/read/read-content';

test('a grown catalogue passes the content checks', { timeout: 60_000 }, async () => {
  const dir = await mkdtemp(path.join(tmpdir(), 'catalogue-'));
  onTestFinished(() => rm(dir, { recursive: true }));

  await growCatalogue(dir, 2);

  const {
    contents: [content],
  } = await readContent(dir);
  expect(content.services).toHaveLength(2 * (await getContent()).services.length);
});
