import * as z from 'zod';
import type { Picture } from '../media.ts';
import type { References, ServiceLine } from './fields.ts';

/** Pixels are lost in cropping and scaling. */
const SQUARE_ENOUGH = 0.02;

export const squareIcon = (image: References['image']) =>
  image.superRefine(({ width, height }, context) => {
    if (!width || !height) context.addIssue('Put the icon in the images folder, and name the file');
    else if (Math.abs(width / height - 1) > SQUARE_ENOUGH)
      context.addIssue('The icon must be square. Crop it, or give a wide one as "logo"');
  });

/** What stands in place of each of the site's own drawings: a picture, or with `none`, nothing. */
export function artworkSettings(image: References['image']) {
  const replacement = z
    .string()
    .describe('A file in src/data/images, an https address, or none')
    .transform((typed) => (/^(none|false)$/i.test(typed.trim()) ? null : typed))
    .pipe(image.nullable())
    .optional();
  return z
    .strictObject({
      fortress: replacement,
      ring: replacement,
      awareness: replacement,
      defensive: replacement,
      offensive: replacement,
    })
    .default({});
}

/** What the pages show. Whatever is absent has been removed. */
export interface Artwork {
  hero?: Picture;
  ring?: Picture | 'drawn';
  lines: Partial<Record<ServiceLine, Picture>>;
}
