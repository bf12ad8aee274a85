import { clampChroma, formatHex, oklch, wcagContrast, type Oklch } from 'culori';

/** WCAG AA's least contrast for small text. */
const MIN_CONTRAST = 4.5;

const EMERGENCY_HUE = 29;
const LIGHTNESS_STEP = 0.002;

export function toOklch(colour: string): Oklch {
  const parsed = oklch(colour);
  if (!parsed) throw new Error(`${colour} is no colour`);
  return parsed;
}

/** The colour as a screen can show it: it keeps its hue, and gives up chroma if it must. */
export const toHex = ({ l, ...rest }: Oklch): string =>
  formatHex(clampChroma({ ...rest, l: Math.min(Math.max(l, 0), 1) }, 'oklch'));

export function isRed(colour: string): boolean {
  const { c, h = 0 } = toOklch(colour);
  return c > 0.14 && Math.abs(h - EMERGENCY_HUE) < 10;
}

export const hasContrast = (colour: string, backgrounds: string[], ratio = MIN_CONTRAST): boolean =>
  backgrounds.every((background) => wcagContrast(colour, background) >= ratio);

/** The least change of lightness that reads on backgrounds which are all dark, or all light. */
export function findNearestShade(
  colour: string,
  backgrounds: string[],
  ratio = MIN_CONTRAST,
): string {
  const start = toOklch(colour);
  let failing = start.l;
  let passing = hasContrast('#fff', backgrounds) ? 1 : 0;
  while (Math.abs(passing - failing) > LIGHTNESS_STEP) {
    const l = (passing + failing) / 2;
    const shade = toHex({ ...start, l });
    if (hasContrast(shade, backgrounds, ratio) && !isRed(shade)) passing = l;
    else failing = l;
  }
  return toHex({ ...start, l: passing });
}
