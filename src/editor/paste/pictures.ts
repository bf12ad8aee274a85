import { fromHex } from '@exodus/bytes/hex.js';
import { selectAll } from './dom.ts';

/** A PNG or a JPEG in RTF: its settings, and then its bytes in hexadecimal. */
const RTF_PICTURE =
  /\\(png|jpeg)blip\b(?:\\[a-z]+(?:-?\d+)?\b|\{[^{}]*\}|\s)*([\da-f][\da-f\s]*)\}/gi;

const readRtfPictures = (rtf: string): Blob[] =>
  [...rtf.matchAll(RTF_PICTURE)].map(
    ([, format, hex = '']) =>
      new Blob([fromHex(hex.replace(/\s/g, '')) as BlobPart], { type: `image/${format}` }),
  );

/**
 * Word and LibreOffice point at temporary files, which a browser may not read, but they also put the
 * document on the clipboard as RTF, with the pictures in it. Those are returned by their addresses.
 */
export function findLocalPictures(body: HTMLElement, rtf: string): Map<string, Blob> {
  const addresses = selectAll(body, 'img[src^="file:"]').map((img) => img.getAttribute('src'));
  const pictures = addresses.length > 0 ? readRtfPictures(rtf) : [];
  // A chart or a shape is only in one of the two, and then the pictures could change places.
  if (pictures.length !== addresses.length) return new Map();
  return new Map(pictures.map((picture, index) => [addresses[index] ?? '', picture]));
}

/** A picture that is in the address itself, or in the browser's memory, as Safari has Word's. */
export const readEmbeddedPicture = async (address: string): Promise<Blob | undefined> =>
  /^(data:image\/|blob:)/.test(address)
    ? fetch(address).then(
        (response) => response.blob(),
        () => undefined,
      )
    : undefined;
