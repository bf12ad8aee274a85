import { fromBuffer } from '@capsizecss/unpack';
import { createHash } from 'node:crypto';
import subsetFont from 'subset-font';
import type { FontMetrics } from '../../schemas/media.ts';
import { BOLD, clampWeight, REGULAR } from '../../theme/fonts.ts';
import type { FontAxes, Input } from '../input.ts';

/** The OpenType features that browsers apply by default. Add any that a stylesheet turns on. */
export const FEATURES = 'calt ccmp kern liga locl mark mkmk rclt rlig rvrn'.split(' ');

/** Western European text, as the standard font has it. */
const CHARACTERS = `${String.fromCodePoint(...Array(0x100).keys())}ıŒœ‐‑–—‘’‚“”„•…‹›€™←→−`;

/** The entry of a font's names that links to its licence. */
const LICENCE_URL = 14;

/** A published font as a static TTF or OTF. `weight` is for a variable one. */
export function toStaticFont(font: Uint8Array, weight?: number): Promise<Buffer> {
  const variationAxes: FontAxes = weight ? { wght: weight } : {};
  const options = { targetFormat: 'sfnt' as const, keepFeatures: ['kern'], variationAxes };
  return subsetFont(Buffer.from(font), CHARACTERS, options);
}

async function measure(font: Buffer, { wght }: FontAxes, weight: number): Promise<FontMetrics> {
  const pinned = typeof wght === 'object' ? clampWeight(weight, [wght.min, wght.max]) : undefined;
  const { xWidthAvg, ascent, descent, lineGap, unitsPerEm } = await fromBuffer(
    await toStaticFont(font, pinned),
  );
  return {
    width: xWidthAvg / unitsPerEm,
    ascent: ascent / unitsPerEm,
    descent: Math.abs(descent) / unitsPerEm,
    lineGap: lineGap / unitsPerEm,
  };
}

export const processFont: Input['processFont'] = async (original, variationAxes) => {
  const options = {
    targetFormat: 'woff2' as const,
    keepFeatures: FEATURES,
    preserveNameIds: [LICENCE_URL],
    noHinting: true,
    variationAxes,
  };
  const bytes = await subsetFont(Buffer.from(original), CHARACTERS, options);
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  const metrics = {
    regular: await measure(bytes, variationAxes, REGULAR),
    bold: await measure(bytes, variationAxes, BOLD),
  };
  return { bytes, src: `/assets/fonts/${hash}.woff2`, size: bytes.length, metrics };
};
