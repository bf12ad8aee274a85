import path from 'node:path';
import sharp from 'sharp';
import type { SiteSettings } from '../../src/schemas/content/site.ts';
import type { Picture } from '../../src/schemas/media.ts';
import { buildPalette } from '../../src/theme/palette.ts';

/** The built-in ring logo as an SVG, unless site.yaml replaces or removes it. */
export function drawRing(site: SiteSettings): string | undefined {
  if (site.monogram || site.artwork.ring !== undefined) return undefined;
  const { text, defensive, highlight = defensive } = buildPalette(site).base;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="-16 -16 32 32">
<path fill="none" stroke="${text}" stroke-width="4.2" d="M12.8 2.4A13 13 0 0 1 2.4 12.8M-2.4 12.8A13 13 0 0 1-12.8 2.4M-12.8-2.4A13 13 0 0 1-2.4-12.8M2.4-12.8A13 13 0 0 1 12.8-2.4"/>
<path fill="${highlight}" d="M-3-3h6v6h-6z"/>
</svg>`;
}

/** A published picture as a PNG. One at an external address is left out: a build needs no network. */
export async function readPicture(
  siteDir: string,
  picture: Picture | null | undefined,
  width: number,
  height = width,
): Promise<Buffer | undefined> {
  if (!picture || URL.canParse(picture.src)) return undefined;
  return sharp(path.join(siteDir, picture.src))
    .resize(width, height, { fit: 'inside' })
    .png()
    .toBuffer();
}

export function toDataUrl(image: string | Buffer): string {
  const type = typeof image === 'string' ? 'svg+xml' : 'png';
  return `data:image/${type};base64,${Buffer.from(image).toString('base64')}`;
}
