import { legacyHookDecode } from '@exodus/bytes/encoding.js';

/** Word's manual line break, and other control characters, would show as a box. */
export const stripControlCharacters = (text: string): string =>
  text.replace(/[\v\f\x85\u2028\u2029]/g, ' ').replace(/(?![\0\t\n])\p{Cc}/gu, '');

/** A sentence copied from a web page can have only no-break spaces, and would never wrap. */
const makeWrappable = (text: string): string =>
  text.replace(/(?<!\S)\S+(\u00a0\S+){4,}/g, (words) => words.replaceAll('\u00a0', ' '));

/** The text of a file in UTF-8, or in what its byte-order mark names, with plain line ends. */
export function decode(bytes: Uint8Array): string {
  return makeWrappable(
    stripControlCharacters(legacyHookDecode(bytes).replace(/\r\n?/g, '\n')),
  ).normalize();
}
