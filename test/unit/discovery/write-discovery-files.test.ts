import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readPages } from '../../../build/discovery/read-pages';
import { writeDiscoveryFiles } from '../../../build/discovery/write-discovery-files';

const url = 'https://firma.dk';
const site = { brand: 'Firma & Søn', url, emails: { primary: 'hej@firma.dk' } };

const page = (address, image, title) => `<!DOCTYPE html><html><head>
<link rel="canonical" href="${url}${address}"/>
<meta property="og:title" content="${title}"/>
<meta property="og:image" content="${url}/static/social/${image}.png"/>
</head><body></body></html>`;

const pages = {
  'index.html': page('/', 'home', 'Ærø &amp; &quot;Øst&quot; &lt;script&gt;'),
  'main.html': page('/', 'main', 'A title far too long to fit. '.repeat(20)),
  'services/mdr.html': page('/services/mdr', 'services-mdr', 'Sikkerhed'.repeat(7)),
  '404.html': `<head><meta name="robots" content="noindex"/><link rel="canonical" href="${url}/404"/></head>`,
};

let siteDir;
const read = (file) => readFile(path.join(siteDir, file));

beforeAll(async () => {
  siteDir = await mkdtemp(path.join(tmpdir(), 'discovery-'));
  await mkdir(path.join(siteDir, 'services'));
  for (const [file, html] of Object.entries(pages)) await writeFile(path.join(siteDir, file), html);
  await writeDiscoveryFiles(siteDir, { site });
});
afterAll(() => rm(siteDir, { recursive: true }));

test('the sitemap lists each indexed address once', async () => {
  expect(String(await read('sitemap.xml')).match(/(?<=<loc>)[^<]+/g)).toEqual([
    'https://firma.dk/',
    'https://firma.dk/services/mdr',
  ]);
});

test('robots.txt allows everything and names the sitemap', async () => {
  expect(String(await read('robots.txt'))).toBe(
    'User-agent: *\nAllow: /\n\nSitemap: https://firma.dk/sitemap.xml\n',
  );
});

test('security.txt has not expired', async () => {
  const [, expires] = /^Expires: (.+)$/m.exec(await read('.well-known/security.txt'));
  expect(Date.parse(expires)).toBeGreaterThan(Date.now());
});

test('a title is read as it was typed', async () => {
  expect((await readPages(siteDir)).map(({ title }) => title)).toContain('Ærø & "Øst" <script>');
});

test('each page gets a 1200 × 630 image of its own', async () => {
  const images = await Promise.all(
    ['home', 'main', 'services-mdr'].map((name) => read(`static/social/${name}.png`)),
  );
  for (const image of images) {
    expect(await sharp(image).metadata()).toMatchObject({
      format: 'png',
      width: 1200,
      height: 630,
    });
  }
  expect(new Set(images.map((image) => image.toString('base64'))).size).toBe(3);
});

test('the icons are in the formats that their names promise', async () => {
  const ico = await read('favicon.ico');
  const embedded = ico.subarray(ico.readUInt32LE(18));
  expect([...ico.subarray(0, 8)]).toEqual([0, 0, 1, 0, 1, 0, 32, 32]);
  expect(ico.readUInt32LE(14)).toBe(embedded.length);
  expect(await sharp(embedded).metadata()).toMatchObject({ format: 'png', width: 32, height: 32 });
  expect(await sharp(await read('favicon.svg')).metadata()).toMatchObject({ format: 'svg' });
  expect(await sharp(await read('apple-touch-icon.png')).metadata()).toMatchObject({
    format: 'png',
    width: 180,
    height: 180,
  });
});
