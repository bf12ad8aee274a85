import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { References } from '../../../schemas/content/fields.ts';
import type { Picture } from '../../../schemas/media.ts';
import { listFiles } from './list-files.ts';
import { processImage } from './process-image.ts';
import { suggest } from '../check/suggest.ts';

/** The files to publish, by their address. */
export type Assets = Map<string, Buffer>;

function external(address: string): Picture | string {
  const url = URL.parse(address);
  return url?.protocol === 'https:'
    ? { src: url.href }
    : 'Name a file in the images folder, or write an address that starts with https://';
}

/** The field for an image in `folder`. Each one that it accepts is added to `assets`. */
export function imageField(folder: string, assets: Assets): References['image'] {
  // Names are matched against the listing, so that one in the wrong case fails on every system.
  const files = new Map(listFiles(folder).map((file) => [file.normalize(), file]));
  const pictures = new Map<string, Promise<Picture | string>>();

  async function local(name: string): Promise<Picture | string> {
    const file = files.get(name);
    if (!file) {
      const advice = suggest(
        name,
        [...files.keys()],
        `Put the file in ${folder} and write its name here.`,
      );
      return `There is no image "${name}". ${advice}`;
    }
    const image = await processImage(await readFile(join(folder, file)));
    if (typeof image === 'string') return `"${name}" ${image}`;
    const hash = createHash('sha256').update(image.bytes).digest('hex').slice(0, 16);
    const src = `/assets/images/${hash}.${image.extension}`;
    assets.set(src, image.bytes);
    return { src, width: image.width, height: image.height };
  }

  return z.string().transform(async (written, context) => {
    const name = written
      .trim()
      .replaceAll('\\', '/')
      .replace(/^(\.?\/)?(src\/data\/)?images\//, '');
    const isAddress = /^[a-z]{2,}:/i.test(name);
    if (!isAddress && !pictures.has(name)) pictures.set(name, local(name));
    const picture = (await pictures.get(name)) ?? external(name);
    if (typeof picture !== 'string') return picture;
    context.addIssue(picture);
    return z.NEVER;
  });
}
