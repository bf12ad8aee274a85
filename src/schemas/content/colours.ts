import { differenceEuclidean, formatHex, nearest, parse } from 'culori';
import * as z from 'zod';
import { isRed, findNearestShade, hasContrast } from '../contrast.ts';
import { serviceLine } from './fields.ts';

/** Of the standard dark and light backgrounds, the two that give least contrast. */
const BACKGROUNDS = ['#111c30', '#f3f1ea'];

const hasAnyContrast = (colour: string): boolean =>
  BACKGROUNDS.some((background) => hasContrast(colour, [background]));

function findNearestReadable(colour: string): string | undefined {
  const shades = BACKGROUNDS.map((background) => findNearestShade(colour, [background]));
  return nearest(shades, differenceEuclidean('oklab'))(colour)[0];
}

const colour = z.string().transform((typed, context) => {
  const parsed = parse(typed.trim().toLowerCase());
  if (!parsed || (parsed.alpha ?? 1) < 1) {
    context.addIssue("Write a solid colour, such as '#0b6487'");
    return z.NEVER;
  }
  const hex = formatHex(parsed);
  if (!isRed(hex)) return hex;
  context.addIssue('Red means an emergency on this site. Choose another colour');
  return z.NEVER;
});

/** A record, so that an empty value is an error: YAML reads an unquoted #0b6487 as a comment. */
export const colours = z
  .partialRecord(z.enum(['brand', ...serviceLine.options]), colour)
  .superRefine((given, context) => {
    for (const line of serviceLine.options) {
      const own = given[line];
      if (!own || hasAnyContrast(own)) continue;
      context.addIssue({
        code: 'custom',
        path: [line],
        message: `Text in ${own} has too little contrast, on both the dark and the light background. The nearest colour that passes is '${findNearestReadable(own)}'`,
      });
    }
  })
  .prefault({});

export const theme = z.enum(['dark', 'light']).optional();
