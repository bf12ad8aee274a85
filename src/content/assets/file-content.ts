import { fileTypeFromBuffer, supportedExtensions } from 'file-type';
import { lookup } from 'mime-types';

/** Endings that name the same container, so that its first bytes cannot tell them apart. */
const FAMILIES = [
  /^(zip|jar|apk|epub|o[dt][tspg]|key|pages|numbers|(do[ct]|xl[st]|pp[ts]|pot|vsd)[xm])$/,
  // A password-protected Office file uses the same container (CFB) as the old formats.
  /^(cfb|msi|msg|(doc|xls|ppt)x?)$/,
  /^(mp4|m4[av]|mov|3gp)$/,
  /^(mkv|webm)$/,
  /^(og[gav]|opus)$/,
  /^(t?gz|tar\.gz)$/,
  /^a?png$/,
  /^(exe|dll)$/,
];

/** These hold text, which need not start in any particular way, or a key as text or in binary. */
const TEXT = /^(txt|csv|tsv|md|json|ya?ml|ics|vcf|vtt|rtf|reg|asc|pgp|gpg|key|xml)$/;

const decodeStart = (bytes: Uint8Array): string =>
  new TextDecoder().decode(bytes.subarray(0, 1024));

/** A byte-order mark of UTF-16, or no zero byte and nothing that UTF-8 forbids. */
const readsAsText = (bytes: Uint8Array): boolean =>
  (bytes[0] === 0xff && bytes[1] === 0xfe) ||
  !/^%PDF|[\0\ufffd]/.test(decodeStart(bytes).slice(0, -1));

export const isLfsPointer = (bytes: Uint8Array): boolean =>
  decodeStart(bytes).startsWith('version https://git-lfs.github.com/spec/');

/** The ending that the file's content calls for, if it is of a known binary or textual type. */
export const detectEnding = async (bytes: Uint8Array): Promise<string | undefined> =>
  (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext;

export function fitsEnding(
  ending: string,
  detected: string | undefined,
  bytes: Uint8Array,
): boolean {
  // Readers allow a PDF some bytes before its header.
  if (!detected && ending === 'pdf') return decodeStart(bytes).includes('%PDF-');
  const isKnown =
    [...supportedExtensions].some((each) => lookup(each) && lookup(each) === lookup(ending)) ||
    FAMILIES.some((family) => family.test(ending));
  if (!detected) return TEXT.test(ending) || !isKnown;
  if (detected === ending || (lookup(detected) && lookup(detected) === lookup(ending))) return true;
  if (FAMILIES.some((family) => family.test(ending) && family.test(detected))) return true;
  // Some signatures are only two letters, with which a text can start too.
  if (TEXT.test(ending)) return TEXT.test(detected) || readsAsText(bytes);
  return !isKnown;
}
