import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { arrangeFiles } from '../../../build/html/arrange-files';
import { replaceSite } from '../../../build/replace-site';
import { listFiles } from '../../../build/hosting/list-files';
import { addFiles, temporaryFolder } from '../hosting/sample-site';

let dir;
const folder = (name, files) => addFiles(path.join(dir, name), files);

beforeEach(() => {
  dir = temporaryFolder();
  return () => rmSync(dir, { recursive: true });
});

test('pages move beside their folders, and stray files go', async () => {
  addFiles(dir, ['/index.html', '/404/index.html', '/404.data', '/__spa-fallback.html']);
  addFiles(dir, ['/services/index.html', '/services/mdr/index.html', '/services/mdr.data']);
  addFiles(dir, ['/hotline.vcf', '/hotline.vcf.data']);
  await arrangeFiles(dir);
  expect(await listFiles(dir)).toEqual([
    '/404.html',
    '/hotline.vcf',
    '/index.html',
    '/services.html',
    '/services/mdr.data',
    '/services/mdr.html',
  ]);
  expect(readdirSync(path.join(dir, 'services'))).toEqual(['mdr.data', 'mdr.html']);
});

test('a new site replaces all of the last one', async () => {
  await replaceSite(folder('dist', ['/_headers', '/old.html']), folder('new', ['/new.html']));
  expect(await listFiles(dir)).toEqual(['/dist/new.html', '/new/new.html']);
});

test('the last site stays whole when the new one cannot be copied', async () => {
  const dist = folder('dist', ['/_headers', '/old.html']);
  await expect(replaceSite(dist, path.join(dir, 'missing'))).rejects.toThrow('ENOENT');
  expect(await listFiles(dir)).toEqual(['/dist/_headers', '/dist/old.html']);
});

test('a folder that is not a built site is never replaced', async () => {
  const documents = folder('documents', ['/notes.txt']);
  await expect(replaceSite(documents, folder('new', ['/new.html']))).rejects.toThrow('not a built');
  expect(await listFiles(documents)).toEqual(['/notes.txt']);
});
