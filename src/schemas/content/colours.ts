import { clampChroma, formatHex, oklch, wcagContrast, type Oklch } from 'culori';
import * as z from 'zod';
import { serviceLine, type ServiceLine } from './fields.ts';

type Surface = 'night' | 'paper';
export type Shades = Record<Surface, string>;
export type Palette = Record<ServiceLine, Shades>;

export const DEFAULT_PALETTE: Palette = {
  awareness: { night: '#f2c46d', paper: '#82570a' },
  defensive: { night: '#7cd4f5', paper: '#0b6487' },
  offensive: { night: '#c0a8ff', paper: '#5b3fc4' },
};

/** Of each surface's two backgrounds in tokens.css, the one that gives less contrast. */
const BACKGROUNDS: Shades = { night: '#111c30', paper: '#f3f1ea' };

/** WCAG's least for small text. A derived shade need not stay close to a brand, and gets more. */
const READABLE = 4.5;
const COMFORTABLE = 6.5;

const EMERGENCY_HUE = 29;
const LIGHTNESS_STEP = 0.002;

function isRed(colour: string): boolean {
  const { c = 0, h = 0 } = oklch(colour) ?? {};
  return c > 0.14 && Math.abs(h - EMERGENCY_HUE) < 10;
}

const reads = (colour: string, surface: Surface, ratio = READABLE): boolean =>
  wcagContrast(colour, BACKGROUNDS[surface]) >= ratio;

const readsSomewhere = (colour: string): boolean =>
  reads(colour, 'night') || reads(colour, 'paper');

/** The least change of lightness that passes. White or black ends the search, at the latest. */
function nearest(colour: Oklch, passes: (colour: string) => boolean): string {
  for (let change = 0; ; change += LIGHTNESS_STEP) {
    const found = [colour.l - change, colour.l + change]
      .map((l) => formatHex(clampChroma({ ...colour, l: Math.min(Math.max(l, 0), 1) }, 'oklch')))
      .find((candidate) => passes(candidate) && !isRed(candidate));
    if (found) return found;
  }
}

/** No colour reads on both surfaces, so it stands where it does, and a shade of it on the other. */
const accent = z.string().transform((typed, context): Shades => {
  function refuse(message: string): never {
    context.addIssue(message);
    return z.NEVER;
  }
  const colour = oklch(typed.trim().toLowerCase());
  if (!colour || (colour.alpha ?? 1) < 1) {
    return refuse("Write a solid colour in quotes, such as '#0b6487'");
  }
  const own = formatHex(colour);
  if (isRed(own)) return refuse('Red means an emergency on this site. Choose another colour');
  if (!readsSomewhere(own)) {
    return refuse(
      `Text in ${own} has too little contrast, on both the dark and the light background. The nearest colour that passes is '${nearest(colour, readsSomewhere)}'`,
    );
  }
  const on = (surface: Surface): string =>
    reads(own, surface) ? own : nearest(colour, (shade) => reads(shade, surface, COMFORTABLE));
  return { night: on('night'), paper: on('paper') };
});

/** Not optional fields: YAML reads an unquoted #0b6487 as a comment, which must not pass unseen. */
export const colours = z
  .partialRecord(serviceLine, accent)
  .transform((own): Palette => ({ ...DEFAULT_PALETTE, ...own }))
  .prefault({});
