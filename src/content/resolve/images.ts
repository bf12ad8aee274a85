import type { Picture } from '../../schemas/media.ts';
import { listFilesIn, type Input } from '../input.ts';
import { suggest } from '../suggest.ts';
import type { Assets, Resolution } from './resolution.ts';

export type ImageResolver = (name: string) => Promise<Resolution<Picture>>;

const MAX_BYTES = 50 * 1024 * 1024;

function external(address: string): Resolution<Picture> {
  const url = URL.parse(address);
  return url?.protocol === 'https:'
    ? { value: { src: url.href } }
    : { error: 'Name a file in the images folder, or write an address that starts with https://' };
}

/** Resolves the names of images in `images`. Each one that it accepts is added to `assets`. */
export function imageResolver(input: Input, assets: Assets): ImageResolver {
  // Names are matched against the listing, so that one in the wrong case fails on every system.
  const files = new Map(listFilesIn(input, 'images'));
  const pictures = new Map<string, ReturnType<ImageResolver>>();

  async function local(name: string): ReturnType<ImageResolver> {
    const file = files.get(name);
    if (!file) {
      const otherwise = `Put the file in ${input.dir}/images and write its name here.`;
      return {
        error: `There is no image "${name}". ${suggest(name, [...files.keys()], otherwise)}`,
      };
    }
    if (file.size > MAX_BYTES) return { error: `"${name}" is over 50 MB. Save it smaller.` };
    const image = await input.processImage(file.read());
    if (typeof image === 'string') return { error: `"${name}" ${image}` };
    const { bytes, ...picture } = image;
    assets.set(picture.src, bytes);
    return { value: picture };
  }

  return async (written) => {
    const name = written
      .normalize()
      .replaceAll('\\', '/')
      .replace(/^(\.{0,2}\/)*((src\/data\/)?images\/)?/, '');
    if (/^[a-z]{2,}:/i.test(name)) return external(name);
    const picture = pictures.get(name) ?? local(name);
    pictures.set(name, picture);
    return picture;
  };
}
