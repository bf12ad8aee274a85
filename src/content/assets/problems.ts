import { defineProblem } from '../findings.ts';
import { suggest } from '../suggest.ts';

type Named = { name: string };

const EXPORT = 'gpg --armor --output pgp-key.asc --export <address>';

export const secretKey = defineProblem<Named>(
  'secret-key',
  ({ name }) =>
    `"${name}" holds a secret key. A private key must never be published. Delete the file, and make a new key if it was committed. Export an OpenPGP public key with: ${EXPORT}`,
  ({ name }) =>
    `"${name}" holds a secret key, which must never be published. Delete it under Assets, and make a new key, since this one stays in the site's history.`,
);

export const lfsPointer = defineProblem<Named>(
  'lfs-pointer',
  ({ name }) =>
    `"${name}" is a Git LFS pointer, and not the file itself. Commit the real file without Git LFS.`,
  ({ name }) =>
    `"${name}" is only a pointer to a file in Git LFS. Upload the real file in its place.`,
);

export const wrongEnding = defineProblem<Named & { ending: string; detected?: string }>(
  'wrong-ending',
  ({ name, ending, detected }) =>
    detected
      ? `"${name}" is a .${detected} file, and no .${ending}. Give it the right ending, or save it again.`
      : `"${name}" is damaged, or is no .${ending} file. Save it again.`,
);

export const unusableName = defineProblem<Named & { remedy: string }>(
  'unusable-download',
  ({ name, remedy }) => `"${name}" is not published. ${remedy}`,
);

export const downloadTooLarge = defineProblem<Named>(
  'download-too-large',
  ({ name }) =>
    `"${name}" is over 25 MiB, which is the most that Cloudflare publishes. Make it smaller, or keep it elsewhere and link to it.`,
);

export const unreadablePhoto = defineProblem<Named>(
  'unreadable-photo',
  ({ name }) =>
    `"${name}" may tell where it was taken, and that cannot be removed from this format. Export it as a JPEG.`,
);

export const unknownDownload = defineProblem<Named & { likely?: string }>(
  'unknown-download',
  ({ name, likely }) => `There is no file files/${name}. ${suggest(likely, 'Put it there.')}`,
  ({ name, likely }) =>
    `There is no download "${name}". ${suggest(likely, 'Upload it, or pick another.')}`,
);

export const unknownImage = defineProblem<Named & { likely?: string; dir: string }>(
  'unknown-image',
  ({ name, likely, dir }) =>
    `There is no image "${name}". ${suggest(likely, `Put the file in ${dir}/images and write its name here.`)}`,
  ({ name, likely }) =>
    `There is no picture "${name}". ${suggest(likely, 'Pick another, or remove it.')}`,
);

export const insecureImage = defineProblem(
  'insecure-image',
  'Name a file in the images folder, or write an address that starts with https://',
  'Upload the picture, or write an address that starts with https://',
);

export const imageTooHeavy = defineProblem<Named & { megabytes: number }>(
  'image-too-heavy',
  ({ name, megabytes }) => `"${name}" is over ${megabytes} MB. Save it smaller.`,
);

export const imageTooLarge = defineProblem<Named & { width: number; height: number }>(
  'image-too-large',
  ({ name, width, height }) =>
    `"${name}" is too large, at ${width} × ${height} pixels. Save it at most 4000 pixels wide.`,
);

export const heicImage = defineProblem<Named>(
  'heic-image',
  ({ name }) =>
    `"${name}" is in the HEIC format of an iPhone, which cannot be read. Export it as a JPEG.`,
);

export const damagedImage = defineProblem<Named>(
  'damaged-image',
  ({ name }) => `"${name}" is damaged or is no image. Save it again as a JPEG, PNG, WebP or SVG.`,
);

export const incompleteSvg = defineProblem<Named & { part: string }>(
  'incomplete-svg',
  ({ name, part }) =>
    `"${name}" holds ${part}, which would not show. Export it again as a plain SVG, or as a PNG.`,
);

const keyProblem = (code: string, cause: string) =>
  defineProblem(
    code,
    `${cause} Export your public key with: ${EXPORT}`,
    `${cause} Export your public key from your mail program, and upload that.`,
  );

export const notAKey = keyProblem('not-a-key', 'This is damaged, or no OpenPGP key as text.');
export const severalKeys = keyProblem('several-keys', 'The file holds several keys.');
export const revokedKey = defineProblem('revoked-key', 'This key is revoked. Make a new one.');
export const cannotEncrypt = defineProblem(
  'key-cannot-encrypt',
  'This key cannot encrypt: it is only for signing, too weak or damaged, or its subkey is revoked. Make a new one.',
);

export const unknownFont = defineProblem<Named & { likely?: string; dir: string }>(
  'unknown-font',
  ({ name, likely, dir }) =>
    `There is no font "${name}". ${suggest(likely, `Put the file in ${dir}/fonts and write its name here.`)}`,
  ({ name, likely }) =>
    `There is no font "${name}". ${suggest(likely, 'Upload it, or remove it.')}`,
);

export const damagedFont = defineProblem<Named>(
  'damaged-font',
  ({ name }) =>
    `"${name}" is damaged or is no font. Get it again as a WOFF2, TTF or OTF file, and unpack it if it is in a zip file.`,
);

export const notLatinFont = defineProblem<Named>(
  'not-latin-font',
  ({ name }) =>
    `"${name}" lacks the letters a to z. If the typeface comes in several files, take the one named "latin".`,
);
