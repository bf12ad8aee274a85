import * as z from 'zod';
import { list, text } from './fields.ts';

const font = text
  .meta({ refersTo: 'font', description: 'A WOFF2, TTF or OTF file in src/data/fonts' })
  .brand('font');

const typeface = z
  .union([font, list(font)], 'Name one variable font, or list a file for each weight')
  .optional();

export const fontSettings = z
  .strictObject({
    text: typeface.meta({
      hint: 'Upload it under Assets › Fonts. Then tick one variable font, or a file for each weight.',
    }),
    headings: typeface.meta({ hint: 'Only if headings have another typeface than the text.' }),
  })
  .default({});
