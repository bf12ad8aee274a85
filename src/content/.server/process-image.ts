import { createHash } from 'node:crypto';
import sharp from 'sharp';
import type { Input, ProcessedImage } from '../input.ts';

/** WebP's maximum height, in pixels. */
const MAX_HEIGHT = 16383;

/** A heavier SVG holds a photo or a traced one, and is smaller as a bitmap. */
const MAX_SVG_BYTES = 300 * 1024;

// The pipeline has limited the file's size, and checks its pixels before they are decoded.
const OPTIONS = { limitInputPixels: false, unlimited: true } as const;

function publish(
  bytes: Uint8Array,
  extension: string,
  width: number,
  height: number,
): ProcessedImage {
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  return { bytes, src: `/assets/images/${hash}.${extension}`, width, height };
}

export const measureImage: Input['measureImage'] = (image) => sharp(image, OPTIONS).metadata();

export const processImage: Input['processImage'] = async (image, maxWidth) => {
  const { format, width, height } = await sharp(image, OPTIONS).metadata();
  if (format === 'svg' && image.length <= MAX_SVG_BYTES)
    return publish(image, 'svg', width, height);
  const animated = format === 'gif' || format === 'webp';
  // sharp writes no metadata unless asked to, so the camera's location is left behind.
  const { data, info } = await sharp(image, {
    ...OPTIONS,
    animated,
    autoOrient: true,
    failOn: 'error',
  })
    .resize(maxWidth, MAX_HEIGHT, { fit: 'inside', withoutEnlargement: format !== 'svg' })
    .webp()
    .toBuffer({ resolveWithObject: true });
  return publish(data, 'webp', info.width, info.pageHeight ?? info.height);
};

export const readPixels: Input['readPixels'] = (image, size) =>
  sharp(image).resize(size, size, { fit: 'fill' }).ensureAlpha().raw().toBuffer();

/** A photo without metadata is published as it is. Any other is encoded again, at its full size. */
export async function removeMetadata(photo: Uint8Array): Promise<Uint8Array> {
  const { format, exif, xmp, iptc, comments } = await sharp(photo).metadata();
  // A TIFF's own tags hold the position, and sharp does not report those.
  if (!exif && !xmp && !iptc && !comments && format !== 'tiff') return photo;
  const image = sharp(photo, { autoOrient: true, animated: format === 'webp' }).keepIccProfile();
  if (format === 'png') return image.png().toBuffer();
  if (format === 'tiff') return image.tiff({ compression: 'lzw' }).toBuffer();
  return image.toFormat(format === 'heif' ? 'avif' : format, { quality: 95 }).toBuffer();
}
