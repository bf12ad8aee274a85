import { createElement } from 'react';
import type { Font } from 'satori';
import sharp from 'sharp';
import type { SiteSettings } from '../../src/schemas/content/site.ts';
import { getLogo } from '../../src/theme/logo.ts';
import { buildPalette } from '../../src/theme/palette.ts';
import { toDataUrl, readPicture, drawRing } from './brand.ts';
import { readFonts, typeset } from './typeset.ts';

const ICO_SIZE = 32;
const TOUCH_SIZE = 180;

/** The site's icons, by address. */
export async function drawIcons(
  siteDir: string,
  site: SiteSettings,
): Promise<Record<string, string | Buffer>> {
  // Keep the embedded picture small: every first visit loads the favicon.
  const favicon = await drawTile(siteDir, site, {
    pixels: site.icon ? 64 : 112,
    margin: 4,
    radius: 6,
  });
  // iOS rounds the corners itself, and fills transparent ones with black.
  const touchIcon = await drawTile(siteDir, site, { pixels: TOUCH_SIZE, margin: 6, radius: 0 });
  return {
    '/favicon.svg': favicon,
    '/favicon.ico': toIco(await toPng(favicon, ICO_SIZE)),
    '/apple-touch-icon.png': await toPng(touchIcon, TOUCH_SIZE),
  };
}

/** Draws the brand's first letter, for a company without a logo. */
async function drawInitial(brand: string, color: string, fonts: Font[]): Promise<string> {
  const size = { width: 32, height: 32 };
  const centred = { display: 'flex', alignItems: 'center', justifyContent: 'center' };
  const font = { fontSize: 32, fontWeight: 600, color };
  const letter = createElement('div', { style: { ...size, ...centred, ...font } }, [...brand][0]);
  return String(await typeset(letter, size, fonts));
}

/** Draws the square SVG of an icon. The `icon` setting fills it, and a logo gets a margin. */
async function drawTile(
  siteDir: string,
  site: SiteSettings,
  { pixels, margin, radius }: Record<'pixels' | 'margin' | 'radius', number>,
): Promise<string> {
  const picture = await readPicture(
    siteDir,
    site.icon ?? getLogo(site) ?? site.artwork.ring,
    pixels,
  );
  const {
    background,
    defensive,
    button = background,
    buttonText = defensive,
  } = buildPalette(site).base;
  const ownMark = picture ?? drawRing(site);
  const mark =
    ownMark ?? (await drawInitial(site.brand, buttonText, await readFonts(siteDir, site)));
  const inset = site.icon ? 0 : margin;
  const box = `x="${inset}" y="${inset}" width="${32 - 2 * inset}" height="${32 - 2 * inset}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<clipPath id="tile"><rect width="32" height="32" rx="${radius}"/></clipPath>
<g clip-path="url(#tile)">
<rect width="32" height="32" fill="${ownMark ? background : button}"/>
<image ${box} href="${toDataUrl(mark)}"/>
</g>
</svg>
`;
}

function toPng(svg: string, size: number) {
  return sharp(Buffer.from(svg)).resize(size).png().toBuffer();
}

/** sharp cannot write ICO, which is only a short header before a PNG. */
function toIco(image: Buffer) {
  const [type, count, planes, bitsPerPixel] = [1, 1, 1, 32];
  const header = Buffer.alloc(22);
  header.writeUInt16LE(type, 2);
  header.writeUInt16LE(count, 4);
  header.fill(ICO_SIZE, 6, 8);
  header.writeUInt16LE(planes, 10);
  header.writeUInt16LE(bitsPerPixel, 12);
  header.writeUInt32LE(image.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, image]);
}
