import type { Picture } from '../../schemas/media.ts';
import { createCache } from '../cache.ts';
import { listFilesIn, type Input } from '../input.ts';
import { decode } from '../load/decode.ts';
import { findLikelyName } from '../suggest.ts';
import type { Asset, Outcome } from './asset.ts';
import { detectEnding, isLfsPointer } from './file-content.ts';
import * as problems from './problems.ts';
import { sanitiseSvg } from './svg.ts';

const MAX_MEGABYTES = { bitmap: 50, svg: 20 };
const MAX_PIXELS = 0x3fff ** 2;

type LoadedImage = Outcome<{ picture: Picture; asset: Asset }>;

async function inspect(
  input: Input,
  name: string,
  size: number,
  maxWidth: number,
): Promise<LoadedImage> {
  const megabytes = MAX_MEGABYTES[/\.svg$/i.test(name) ? 'svg' : 'bitmap'];
  if (size > megabytes * 1024 * 1024)
    return { problem: problems.imageTooHeavy({ name, megabytes }) };

  const source = `images/${name}`;
  let image = await input.readAsset(source);
  if (isLfsPointer(image)) return { problem: problems.lfsPointer({ name }) };
  const detected = await detectEnding(image);
  if (detected === 'heic') return { problem: problems.heicImage({ name }) };
  try {
    // Treat anything but a known bitmap as an SVG, so that no SVG skips sanitising.
    if (!/^(jpg|a?png|gif|webp|avif|tif)$/.test(detected ?? '')) {
      const { svg, lost } = await sanitiseSvg(decode(image));
      if (lost) return { problem: problems.incompleteSvg({ name, part: lost }) };
      image = new TextEncoder().encode(svg);
    }
    const { width, height } = await input.measureImage(image);
    if (width * height > MAX_PIXELS)
      return { problem: problems.imageTooLarge({ name, width, height }) };
    const { bytes, ...picture } = await input.processImage(image, maxWidth);
    return { value: { picture, asset: { source, address: picture.src, bytes } } };
  } catch {
    return { problem: problems.damagedImage({ name }) };
  }
}

const cached = createCache<Map<number, Promise<LoadedImage>>>();

/** A file in `images`, at most `maxWidth` pixels wide. */
export async function loadImage(
  input: Input,
  name: string,
  maxWidth: number,
): Promise<LoadedImage> {
  // Names are matched against the listing, so that one in the wrong case fails on every system.
  const file = input.files.get(`images/${name}`);
  if (!file) {
    const likely = findLikelyName(
      name,
      listFilesIn(input, 'images').map(([each]) => each),
    );
    return { problem: problems.unknownImage({ name, likely, dir: input.dir }) };
  }
  const widths = cached(file, name, () => new Map());
  const image = widths.get(maxWidth) ?? inspect(input, name, file.size, maxWidth);
  widths.set(maxWidth, image);
  return image;
}
