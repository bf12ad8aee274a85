import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startServer } from '../../../build/hosting/start-server';
import { writeCdnFiles } from '../../../build/hosting/write-hosting-files';
import { ask, testHost } from './host-expectations';
import { addFiles, SAMPLE_REDIRECTS, temporaryFolder } from './sample-site';

const dir = addFiles(temporaryFolder());
await writeCdnFiles(dir, { redirects: SAMPLE_REDIRECTS });
const { url, close } = await startServer(dir);

afterAll(async () => {
  await close();
  rmSync(dir, { recursive: true });
});

testHost({ url, dir });

test.each([
  ['/contact', 'br'],
  ['/assets/sample-1a2b.woff2', undefined],
])('%s is encoded as %s', async (address, encoding) => {
  const { headers } = await ask(url, address, { headers: { 'accept-encoding': 'gzip, br' } });
  expect(headers['content-encoding']).toBe(encoding);
});

test('serves a rebuilt page without a restart', async () => {
  const before = await ask(url, '/services');
  writeFileSync(path.join(dir, 'services.html'), 'new');
  const after = await ask(url, '/services', { headers: { 'if-none-match': before.headers.etag } });
  expect([after.status, after.body.toString()]).toEqual([200, 'new']);
});

test('follows a file that a new build adds and the next removes', async () => {
  writeFileSync(path.join(dir, 'added.html'), 'new');
  expect((await ask(url, '/added')).status).toBe(200);
  rmSync(path.join(dir, 'added.html'));
  expect((await ask(url, '/added')).status).toBe(404);
});
