import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeDiscoveryFiles } from '../../../build/discovery/write-discovery-files';
import { getSocialImagePath } from '../../../src/content/.server/views/head';
import { describeLanguages } from '../../../src/i18n/languages';

const site = {
  brand: 'Firma & Søn',
  url: 'https://firma.dk',
  shownUrl: 'https://firma.dk',
  colours: {},
  artwork: { fortress: null },
  fonts: {},
  emails: { primary: 'hej@firma.dk' },
  languages: ['en', 'da'],
};
const page = (address, title, listed = true) => ({ path: address, title, listed, values: [] });
const [english, danish] = describeLanguages(site.languages);
const contents = [
  {
    site,
    language: english,
    ui: { lines: {} },
    pages: {},
    insights: [],
    pageList: [
      page('/', 'Ærø & "Øst" <script>'),
      page('/main', 'A title far too long to fit. '.repeat(20), false),
      page('/services/mdr', 'Sikkerhed'.repeat(7)),
    ],
  },
  { site, language: danish, insights: [], pages: {}, pageList: [page('/', 'Forside')] },
];

let siteDir;
const read = (file) => readFile(path.join(siteDir, file));

beforeAll(async () => {
  siteDir = await mkdtemp(path.join(tmpdir(), 'discovery-'));
  await writeDiscoveryFiles(siteDir, contents);
});
afterAll(() => rm(siteDir, { recursive: true }));

test('the sitemap lists each indexed address once', async () => {
  expect(String(await read('sitemap.xml')).match(/(?<=<loc>)[^<]+/g)).toEqual([
    'https://firma.dk/',
    'https://firma.dk/da',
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

test('the sitemap names the other languages of a page that has them', async () => {
  const lines = String(await read('sitemap.xml')).split('\n');
  const getVersions = (url) =>
    lines.find((line) => line.includes(`<loc>${url}<`)).match(/hreflang="[^>]+"/g);
  expect(getVersions('https://firma.dk/da')).toEqual([
    'hreflang="en" href="https://firma.dk/"',
    'hreflang="da" href="https://firma.dk/da"',
    'hreflang="x-default" href="https://firma.dk/"',
  ]);
  expect(getVersions('https://firma.dk/services/mdr')).toBeNull();
});

test('pages with like names do not share an image', () => {
  const paths = ['/', '/home', '/careers/student', '/careers-student'];
  const images = paths.map((path) => getSocialImagePath({ language: { base: '' } }, { path }));
  expect(new Set(images).size).toBe(paths.length);
});

test('each page gets a 1200 × 630 image of its own', async () => {
  const images = await Promise.all(
    ['index', 'main', 'services/mdr', 'da'].map((name) => read(`static/social/${name}.png`)),
  );
  for (const image of images) {
    expect(await sharp(image).metadata()).toMatchObject({
      format: 'png',
      width: 1200,
      height: 630,
    });
  }
  expect(new Set(images.map((image) => image.toString('base64'))).size).toBe(4);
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
