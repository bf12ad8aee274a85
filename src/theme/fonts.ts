import type { SiteSettings } from '../schemas/content/site.ts';
import type { Font, FontMetrics, Weights } from '../schemas/media.ts';

export type FontRole = keyof SiteSettings['fonts'];

export const REGULAR = 400;
export const BOLD = 600;

/** The weights that the stylesheets use. A variable font is cut down to these. */
export const USED_WEIGHTS: Record<FontRole, Weights> = {
  text: [REGULAR, 700],
  headings: [BOLD, BOLD],
};

/** Fonts of one size that nearly every system has, with their average letter's width in ems. */
const FALLBACKS = {
  regular: { weights: '400 500', suffix: '', width: 913 / 2048 },
  bold: { weights: '600 900', suffix: ' Bold', width: 983 / 2048 },
};

export const listFonts = (typeface: Font | Font[] = []): Font[] => [typeface].flat();

export const clampWeight = (weight: number, [min, max]: Weights): number =>
  Math.min(Math.max(weight, min), max);

/** The upright file that a browser takes for a weight: above 500 it looks for a heavier one first. */
export function pickFont(fonts: Font[], weight: number): Font | undefined {
  function measureDistance({ weights, isItalic }: Font): number {
    const nearest = clampWeight(weight, weights);
    const isSecondChoice = weight > 500 ? nearest < weight : nearest > 500;
    return Math.abs(nearest - weight) + (isSecondChoice ? 1000 : 0) + (isItalic ? 2000 : 0);
  }
  return fonts.toSorted((a, b) => measureDistance(a) - measureDistance(b))[0];
}

const toPercent = (ratio: number): string => `${(100 * ratio).toFixed(1)}%`;

/** A system font, scaled to the width and height of the firm's, so that nothing moves when that arrives. */
function toFallbackCss(family: string, style: keyof typeof FALLBACKS, metrics: FontMetrics) {
  const { weights, suffix, width } = FALLBACKS[style];
  const scale = metrics.width / width;
  const sources = ['Arial', 'Liberation Sans', 'Roboto'].map((name) => `local("${name}${suffix}")`);
  const [ascent, descent, lineGap] = [metrics.ascent, metrics.descent, metrics.lineGap].map(
    (height) => toPercent(height / scale),
  );
  return `@font-face{font-family:${family};font-weight:${weights};src:${sources.join()};size-adjust:${toPercent(scale)};ascent-override:${ascent};descent-override:${descent};line-gap-override:${lineGap}}`;
}

function toTypefaceCss(role: FontRole, fonts: Font[]): string[] {
  if (fonts.length === 0) return [];
  const [family, fallback] = [`own-${role}`, `own-${role}-fallback`];
  const faces = fonts.map((font) => {
    // A browser would thicken a display face that comes only as regular.
    const isHeading = role === 'headings' && font === pickFont(fonts, BOLD);
    const weights = isHeading ? BOLD : font.weights.join(' ');
    const style = font.isItalic ? 'font-style:italic;' : '';
    return `@font-face{font-family:${family};font-weight:${weights};${style}font-display:swap;src:url(${font.src})}`;
  });
  const fallbacks = (['regular', 'bold'] as const).flatMap((style) => {
    const metrics = pickFont(fonts, style === 'bold' ? BOLD : REGULAR)?.metrics?.[style];
    return metrics ? toFallbackCss(fallback, style, metrics) : [];
  });
  return [...faces, ...fallbacks, `:root{--${role}-font:${family},${fallback},sans-serif}`];
}

/** The firm's own typefaces as CSS. Empty with the standard one. */
export const toFontCss = ({ text, headings }: SiteSettings['fonts']): string =>
  [
    ...toTypefaceCss('text', listFonts(text)),
    ...toTypefaceCss('headings', listFonts(headings)),
  ].join('');
