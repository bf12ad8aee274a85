import sharp from 'sharp';
import { decode } from './decode.ts';
import { svgHazard } from '../check/svg.ts';

const LONGEST_SIDE = 800;
const MAX_PIXELS = 0x3fff ** 2;

interface ProcessedImage {
  bytes: Buffer;
  extension: 'svg' | 'webp';
  width: number;
  height: number;
}

async function convert(original: Buffer): Promise<ProcessedImage | string> {
  const { format, width, height } = await sharp(original, { limitInputPixels: false }).metadata();
  if (width * height > MAX_PIXELS) {
    return `is too large, at ${width} × ${height} pixels. Save it at most 4000 pixels wide and high.`;
  }
  if (format === 'svg') {
    const svg = decode(original);
    const hazard = svg.includes('<svg') ? svgHazard(svg) : 'compressed data';
    if (hazard) return `holds ${hazard}. Export it again as a plain SVG, or as a PNG.`;
    return { bytes: original, extension: 'svg', width, height };
  }
  const animated = format === 'gif' || format === 'webp';
  // sharp writes no metadata unless asked to, so the camera's location is left behind.
  const { data, info } = await sharp(original, {
    animated,
    autoOrient: true,
    failOn: 'error',
    limitInputPixels: false,
  })
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp()
    .toBuffer({ resolveWithObject: true });
  return {
    bytes: data,
    extension: 'webp',
    width: info.width,
    height: info.pageHeight ?? info.height,
  };
}

/** The image as it is published, or the end of a sentence that says why it cannot be. */
export async function processImage(original: Buffer): Promise<ProcessedImage | string> {
  try {
    return await convert(original);
  } catch {
    return /^ftyp(hei|hev|mif1)/.test(original.toString('latin1', 4, 12))
      ? 'is in the HEIC format of an iPhone, which cannot be read. Export it as a JPEG.'
      : 'is damaged or is no image. Save it again as a JPEG, PNG, WebP or SVG.';
  }
}
