import { lookup } from 'mime-types';
import { createCache } from '../cache.ts';
import type { Problem } from '../findings.ts';
import { listFilesIn, type Input } from '../input.ts';
import { findLikelyName } from '../suggest.ts';
import type { Asset, Outcome } from './asset.ts';
import { detectEnding, fitsEnding, isLfsPointer } from './file-content.ts';
import * as problems from './problems.ts';
import { holdsSecretKey } from './secret-keys.ts';

/** MIME types that a browser could execute in the site's origin. */
const EXECUTABLE_TYPES = /html|[/+]xml$|(java|ecma)script|wasm|flash|^multipart\/|^message\//;

const MAX_BYTES = 25 * 1024 * 1024;

/** Photos can hold a GPS position. The build can strip it from `PHOTOS`, and refuses the others. */
const PHOTOS = /^(jpg|png|webp|tif|avif)$/;
const UNSTRIPPABLE_PHOTOS = /^(heic|jxl|dng|cr[23]|arw|nef|orf|raf|rw2)$/;

function findNameProblem(name: string): Problem | undefined {
  const refuse = (remedy: string) => problems.unusableName({ name, remedy });
  if (!/\.[^/]*$/.test(name))
    return refuse('Give it an ending, such as .pdf or .txt, so that no host takes it for a page.');
  if (/[#?%\\]/.test(name))
    return refuse('Take #, ?, % and \\ out of its name, since an address cannot hold them.');
  return EXECUTABLE_TYPES.test(lookup(name) || '')
    ? refuse('It would run as a page of the site. Save it as a PDF, or put it in a zip file.')
    : undefined;
}

async function inspect(input: Input, name: string, size: number): Promise<Outcome<Asset>> {
  const problem = size > MAX_BYTES ? problems.downloadTooLarge({ name }) : findNameProblem(name);
  if (problem) return { problem };

  const source = `files/${name}`;
  const original = await input.readAsset(source);
  const ending = name.replace(/.*\./, '').toLowerCase();
  const detected = await detectEnding(original);
  if (await holdsSecretKey(original)) return { problem: problems.secretKey({ name }) };
  if (isLfsPointer(original)) return { problem: problems.lfsPointer({ name }) };
  if (UNSTRIPPABLE_PHOTOS.test(detected ?? ''))
    return { problem: problems.unreadablePhoto({ name }) };
  if (!fitsEnding(ending, detected, original))
    return { problem: problems.wrongEnding({ name, ending, detected }) };

  const bytes =
    PHOTOS.test(detected ?? '') && input.removeMetadata
      ? await input.removeMetadata(original).catch(() => undefined)
      : original;
  return bytes
    ? { value: { source, address: `/${source}`, bytes } }
    : { problem: problems.damagedImage({ name }) };
}

const cached = createCache<Promise<Outcome<Asset>>>();

/** A file in `files`, if it is what its name says and may be published. */
export async function loadDownload(input: Input, name: string): Promise<Outcome<Asset>> {
  const file = input.files.get(`files/${name}`);
  if (file) return cached(file, name, () => inspect(input, name, file.size));
  const likely = findLikelyName(
    name,
    listFilesIn(input, 'files').map(([each]) => each),
  );
  return { problem: problems.unknownDownload({ name, likely }) };
}
