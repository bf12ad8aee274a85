/** What a word processor puts in the place of YAML's own signs. */

const CURLY = '‘’‚“”„«»';
const BULLETS = '\u2010-\u2015−•·●▪◦\uf0b7';

export const startsCurly = (text: string): boolean => new RegExp(`^[${CURLY}]`).test(text);

/** Not `“This” or “that”`, though it may hold an apostrophe. */
export const isInCurlyQuotes = (text: string): boolean =>
  new RegExp(`^[${CURLY}]([^${CURLY}]|(?<=\\p{L})’)*[${CURLY}]$`, 'u').test(text);

export const CURLY_QUOTES = `Curly quotes (“ ” ‘ ’) count as part of the text. Change them to straight ones (" or ').`;

const BULLET = new RegExp(`^(?:[${BULLETS}]|\\*(?= )|-(?=\\p{Lu}))`, 'u');

/** Returns advice if the line starts with a word processor's bullet or dash, and not with "- ". */
export function explainWrongDash(line: string): string | undefined {
  const [sign] = BULLET.exec(line.trimStart()) ?? [];
  return (
    sign &&
    `The dash or bullet "${sign}" here does not start an entry of a list. Type a hyphen and a space, in line with the other entries.`
  );
}
