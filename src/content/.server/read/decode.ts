import { legacyHookDecode } from '@exodus/bytes/encoding.js';

/** Word's manual line break, and other control characters, would show as a box. */
export const withoutControls = (text: string): string =>
  text.replace(/[\v\f\x85\u2028\u2029]/g, ' ').replace(/(?![\0\t\n])\p{Cc}/gu, '');

/** The text of a file in UTF-8, or in what its byte-order mark names, with plain line ends. */
export function decode(bytes: Uint8Array): string {
  return withoutControls(legacyHookDecode(bytes).replace(/\r\n?/g, '\n')).normalize();
}

/** The first line that holds bytes of another encoding, and what to do about it. */
export function encodingFault(text: string): { line: number; message: string } | undefined {
  const line = text.split('\n').findIndex((each) => /[\ufffd\0]/.test(each)) + 1;
  const message =
    'The file is not saved as UTF-8, which garbles letters such as æ, ø and å. Choose "Save as" and the encoding UTF-8, then check the letters on this line.';
  return line ? { line, message } : undefined;
}
