import { formatHex } from 'culori';
import { hasContrast } from '../../schemas/contrast.ts';
import { getLogoField } from '../../theme/logo.ts';
import { buildPalette } from '../../theme/palette.ts';
import { findingAt } from '../findings.ts';
import type { Rule } from './rule.ts';

/** The side of the square that a picture is squeezed into. */
const SIZE = 64;
/** The width of a strip, which is wider than the gap between two letters. */
const STRIP = 4;
/** WCAG asks no contrast of a logo. Orange on white has this much, and navy on black has not. */
const VISIBLE = 2;
/** A picture that covers this share of its box brings its own background. */
const PLATE = 0.85;

/** Judged strip by strip, since a bright mark does not make up for a name that vanishes beside it. */
function standsOut(rgba: Uint8Array, background: string): boolean {
  const ink = Array.from({ length: SIZE * SIZE }, (_, at) => {
    const [r = 0, g = 0, b = 0, alpha = 0] = rgba.subarray(at * 4, at * 4 + 4);
    const colour = formatHex({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 });
    return { strip: Math.floor((at % SIZE) / STRIP), colour, alpha };
  }).filter(({ alpha }) => alpha > 63);
  const seen = ink.filter(({ colour }) => hasContrast(colour, [background], VISIBLE));
  const strips = (pixels: typeof ink): number => new Set(pixels.map(({ strip }) => strip)).size;
  return ink.length > PLATE * SIZE * SIZE ? seen.length > 0 : strips(seen) > strips(ink) / 2;
}

const REMEDIES = {
  dark: 'Give a light version as "logoOnDark", or set "theme: light".',
  light: 'Give a dark version here, and keep this one as "logoOnDark".',
};

/** A logo or an icon that vanishes on the bar. One at an external address cannot be judged. */
export const visibleLogo: Rule = async ({ locales: [first], assets }, { readPixels }) => {
  const site = first?.settings.value;
  if (!first || !site || !readPixels) return [];
  const { scheme, background } = buildPalette(site).base;
  const findings = ([getLogoField(site), 'icon'] as const).map(async (field) => {
    const bytes = assets.get(site[field]?.src ?? '');
    if (!bytes || standsOut(await readPixels(bytes, SIZE), background)) return [];
    const remedy =
      field === 'logo' ? REMEDIES[scheme] : 'Use another version, or give it a background.';
    const message = `This can hardly be seen on the site's ${scheme} background. ${remedy}`;
    return [findingAt(first.settings, { path: [field] }, message, 'blocker')];
  });
  return (await Promise.all(findings)).flat();
};
