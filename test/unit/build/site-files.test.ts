import {
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { arrangeFiles } from '../../../build/html/arrange-files';
import { replaceSite } from '../../../build/replace-site';
import { listSiteFiles } from '../../../build/hosting/list-site-files';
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
  expect(await listSiteFiles(dir)).toEqual([
    '/404.html',
    '/hotline.vcf',
    '/index.html',
    '/services.html',
    '/services/mdr.data',
    '/services/mdr.html',
  ]);
  expect(readdirSync(path.join(dir, 'services'))).toEqual(['mdr.data', 'mdr.html']);
});

describe('the output folder', () => {
  let dist;
  const rebuild = (out = dist) => replaceSite(out, folder('new', ['/new.html']));

  beforeEach(() => {
    dist = path.join(dir, 'dist');
    replaceSite(dist, folder('old', ['/_headers', '/old.html', '/files/a.pdf']));
  });

  test('is replaced whole by a new site', async () => {
    addFiles(dist, ['/files/.DS_Store']);
    rebuild();
    expect(await listSiteFiles(dist)).toEqual(['/new.html']);
  });

  test('stays whole when the new site cannot be read', async () => {
    expect(() => replaceSite(dist, path.join(dir, 'missing'))).toThrow('ENOENT');
    expect(await listSiteFiles(dist)).toEqual(['/_headers', '/files/a.pdf', '/old.html']);
  });

  test.each([
    ['dist/.git', () => addFiles(dist, ['/.git/HEAD'])],
    ['dist/files/upload.pdf', () => addFiles(dist, ['/files/upload.pdf'])],
    ['dist/files/a.pdf', (file) => writeFileSync(file, 'a newer edition')],
    ['dist/uploads', (file) => mkdirSync(file)],
    ['dist/shared', (file) => symlinkSync(path.join(dir, 'old'), file, 'junction')],
    ['dist.nginx.conf', (file) => writeFileSync(file, 'server {}')],
  ])('is refused, by name, when someone else has written %s', (name, write) => {
    const file = path.join(dir, name);
    write(file);
    expect(rebuild).toThrow(`would delete ${file},`);
    expect([existsSync(file), existsSync(path.join(dist, 'old.html'))]).toEqual([true, true]);
  });

  test("is refused when it is another tool's site, or a file", async () => {
    const other = folder('other', ['/_headers', '/index.html']);
    expect(() => rebuild(other)).toThrow('would delete');
    expect(() => rebuild(path.join(other, 'index.html'))).toThrow('would delete');
    expect(await listSiteFiles(other)).toEqual(['/_headers', '/index.html']);
  });

  test('is never moved, so it may be a mount point', () => {
    const { ino } = statSync(dist);
    rebuild();
    expect([statSync(dist).ino, readdirSync(dist)]).toEqual([ino, ['new.html']]);
  });

  test('may be a symbolic link, and stays one', async () => {
    const [link, real] = [path.join(dir, 'link'), path.join(dir, 'real')];
    mkdirSync(real);
    symlinkSync(real, link, 'junction');
    rebuild(link);
    rebuild(link);
    expect(await listSiteFiles(real)).toEqual(['/new.html']);
  });
});
