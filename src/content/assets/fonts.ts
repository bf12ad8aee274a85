import type { Font, Weights } from '../../schemas/media.ts';
import { clampWeight, USED_WEIGHTS, type FontRole } from '../../theme/fonts.ts';
import { createCache } from '../cache.ts';
import { listFilesIn, type FontAxes, type Input } from '../input.ts';
import { findLikelyName } from '../suggest.ts';
import type { Asset, Outcome } from './asset.ts';
import { isLfsPointer } from './file-content.ts';
import * as problems from './problems.ts';

type LoadedFont = Outcome<{ font: Font; asset: Asset }>;

/** Throws if the bytes are not one whole font. */
async function readFont(bytes: Uint8Array) {
  // Loaded late, since most sites have no font of their own.
  const { create } = await import('fontkitten');
  // fontkitten's types ask for Node's Buffer, but it reads any Uint8Array.
  const font = create(bytes as Parameters<typeof create>[0]);
  if (font.isCollection) throw new Error('The file holds several fonts.');
  const lacks = (letter: string): boolean =>
    font.glyphsForString(letter).some(({ id, path }) => id === 0 || path.commands.length === 0);
  const { usWeightClass, fsSelection } = font['OS/2'];
  return {
    axes: font.variationAxes,
    weight: usWeightClass,
    isItalic: fsSelection.italic,
    isLatin: ![...'azAZ'].some(lacks),
    missingLetters: [...'æøåÆØÅ'].filter(lacks),
  };
}

async function inspect(input: Input, name: string, role: FontRole): Promise<LoadedFont> {
  const source = `fonts/${name}`;
  const original = await input.readAsset(source);
  if (isLfsPointer(original)) return { problem: problems.lfsPointer({ name }) };
  try {
    const { axes, weight, isLatin, ...facts } = await readFont(original);
    if (!isLatin) return { problem: problems.notLatinFont({ name }) };
    const range: Weights = axes.wght ? [axes.wght.min, axes.wght.max] : [weight, weight];
    const [min = weight, max = weight] = USED_WEIGHTS[role].map((each) => clampWeight(each, range));
    // Any other axis, such as the width, is fixed at its default.
    const kept: FontAxes = Object.fromEntries(
      Object.entries(axes).map(([tag, axis]) => [tag, axis?.default ?? 0]),
    );
    if (axes.wght) kept.wght = min === max ? min : { min, max };
    const { bytes, ...published } = await input.processFont(original, kept);
    const font: Font = { ...facts, ...published, name, weights: [min, max] };
    return { value: { font, asset: { source, address: font.src, bytes } } };
  } catch {
    return { problem: problems.damagedFont({ name }) };
  }
}

const cached = {
  text: createCache<Promise<LoadedFont>>(),
  headings: createCache<Promise<LoadedFont>>(),
};

/** A file in `fonts`, cut down to what the text or the headings use of it. */
export async function loadFont(input: Input, name: string, role: FontRole): Promise<LoadedFont> {
  const file = input.files.get(`fonts/${name}`);
  if (file) return cached[role](file, name, () => inspect(input, name, role));
  const names = listFilesIn(input, 'fonts').map(([each]) => each);
  const likely = findLikelyName(name, names);
  return { problem: problems.unknownFont({ name, likely, dir: input.dir }) };
}
