import sharp from 'sharp';
import type { Site } from '../../src/schemas/content/site.ts';
import { dataUrl, NIGHT, readLogo, RING } from './brand.ts';

const ICO_SIZE = 32;

/** The site's icons, by address. */
export async function drawIcons(
  siteDir: string,
  site: Site,
): Promise<Record<string, string | Buffer>> {
  // Every first visit loads the favicon, which embeds this, so it is no larger than the icons need.
  const logo = await readLogo(siteDir, site, { width: 112, height: 112 });
  const favicon = tile(logo, { margin: 4, radius: 6 });
  // iOS rounds the corners itself, and fills transparent ones with black.
  const touchIcon = tile(logo, { margin: 6, radius: 0 });
  return {
    '/favicon.svg': favicon,
    '/favicon.ico': ico(await png(favicon, ICO_SIZE)),
    '/apple-touch-icon.png': await png(touchIcon, 180),
  };
}

function tile(logo: Buffer | undefined, { margin, radius }: { margin: number; radius: number }) {
  const box = `x="${margin}" y="${margin}" width="${32 - 2 * margin}" height="${32 - 2 * margin}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="${radius}" fill="${NIGHT.background}"/>
${logo ? `<image ${box} href="${dataUrl(logo)}"/>` : RING.replace('<svg', `<svg ${box}`)}
</svg>
`;
}

function png(svg: string, size: number) {
  return sharp(Buffer.from(svg)).resize(size).png().toBuffer();
}

/** sharp cannot write this format, which is only a short header before a PNG. */
function ico(image: Buffer) {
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
