import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { drawIcons } from '../../../build/discovery/icons';
import { drawBackdrop } from '../../../build/discovery/social-image';

const GREEN = [0, 255, 0];
const RING_CENTRE = [0x7c, 0xd4, 0xf5];

let siteDir;

beforeAll(async () => {
  siteDir = await mkdtemp(path.join(tmpdir(), 'logo-'));
  const svg = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4"><path d="M0 0h8v4H0z" fill="#0f0"/></svg>',
  );
  await writeFile(path.join(siteDir, 'logo.svg'), svg);
  await sharp(svg).webp({ lossless: true }).toFile(path.join(siteDir, 'logo.webp'));
});
afterAll(() => rm(siteDir, { recursive: true }));

async function colourAt(image, left, top) {
  const pixel = image.extract({ left, top, width: 1, height: 1 });
  return [...(await pixel.removeAlpha().raw().toBuffer())];
}

test.each([
  [undefined, RING_CENTRE],
  ['https://cdn.firma.example/logo.png', RING_CENTRE],
  ['/logo.svg', GREEN],
  ['/logo.webp', GREEN],
])('with the logo %s, icons and social images show the colour %j', async (src, colour) => {
  const site = { brand: 'Firma', url: 'https://firma.dk', logo: src && { src } };
  const icons = await drawIcons(siteDir, site);
  const { data, info } = await drawBackdrop(siteDir, site);

  expect(await colourAt(sharp(icons['/apple-touch-icon.png']), 90, 90)).toEqual(colour);
  expect(await colourAt(sharp(Buffer.from(icons['/favicon.svg'])), 16, 16)).toEqual(colour);
  expect(await colourAt(sharp(data, { raw: info }), 98, 90)).toEqual(colour);
});
