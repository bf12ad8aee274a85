import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { drawIcons } from '../../../build/discovery/icons';
import { drawBackdrop } from '../../../build/discovery/social-image';

const GREEN = [0, 255, 0];
const ACCENT = [0xff, 0x88, 0xff];
const NIGHT = [0x0a, 0x12, 0x20];

let siteDir;

beforeAll(async () => {
  siteDir = await mkdtemp(path.join(tmpdir(), 'logo-'));
  const svg = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4"><path d="M0 0h8v4H0z" fill="#0f0"/></svg>',
  );
  await writeFile(path.join(siteDir, 'logo.svg'), svg);
  await writeFile(path.join(siteDir, 'black.svg'), String(svg).replace('#0f0', '#000'));
  await sharp(svg).webp({ lossless: true }).toFile(path.join(siteDir, 'logo.webp'));
});
afterAll(() => rm(siteDir, { recursive: true }));

async function colourAt(image, left, top) {
  const pixel = image.extract({ left, top, width: 1, height: 1 });
  return [...(await pixel.removeAlpha().raw().toBuffer())];
}

const siteWith = (settings) => ({
  brand: 'Ib & Søn',
  shownUrl: 'https://firma.dk',
  colours: { defensive: '#ff88ff' },
  artwork: {},
  fonts: {},
  ...settings,
});

async function socialColourAt(site, hero, left, top) {
  const { data, info } = await drawBackdrop(siteDir, site, hero);
  return colourAt(sharp(data, { raw: info }), left, top);
}

test.each([
  [{}, ACCENT],
  [{ logo: { src: 'https://cdn.firma.example/logo.png' } }, ACCENT],
  [{ logo: { src: '/logo.svg' } }, GREEN],
  [{ logo: { src: '/logo.webp' } }, GREEN],
  [{ artwork: { ring: { src: '/logo.svg' } } }, GREEN],
  [{ icon: { src: '/logo.svg' }, logo: { src: '/black.svg' } }, GREEN],
])('with %j, icons and social images show the colour %j', async (settings, colour) => {
  const site = siteWith(settings);
  const icons = await drawIcons(siteDir, site);
  expect(await colourAt(sharp(icons['/apple-touch-icon.png']), 90, 90)).toEqual(colour);
  expect(await colourAt(sharp(Buffer.from(icons['/favicon.svg'])), 16, 16)).toEqual(colour);
  expect(await socialColourAt(site, { src: '/black.svg' }, 98, 90)).toEqual(colour);
});

test.each([{ artwork: { ring: null } }, { monogram: true }])(
  'with %j, the icon is the first letter',
  async (settings) => {
    const getIcon = async (brand) =>
      sharp((await drawIcons(siteDir, siteWith({ brand, ...settings })))['/apple-touch-icon.png']);
    expect(await colourAt(await getIcon('Ib'), 90, 90)).toEqual(ACCENT);
    expect(await colourAt(await getIcon('Ole'), 90, 90)).toEqual(NIGHT);
  },
);

test('a social image shows the picture in place of the fortress, or else the icon', async () => {
  const picture = { src: '/logo.svg' };
  expect(await socialColourAt(siteWith(), picture, 940, 315)).toEqual(GREEN);
  expect(await socialColourAt(siteWith({ icon: picture }), undefined, 940, 315)).toEqual(GREEN);
  expect(await socialColourAt(siteWith(), undefined, 940, 315)).toEqual(NIGHT);
});

test('a social image shows the address as people write it', async () => {
  const draw = async (shownUrl) =>
    (await drawBackdrop(siteDir, siteWith({ url: 'https://xn--blbr-roah.dk', shownUrl }))).data;
  expect((await draw('https://blåbær.dk')).equals(await draw('https://xn--blbr-roah.dk'))).toBe(
    false,
  );
});
