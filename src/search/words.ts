/** Letters and digits, which a sign may join: "Wi-Fi", "ATT&CK", "802.1X", "24/7". */
export const WORD = /[\p{L}\p{M}\p{N}]+(?:[-&./'’][\p{L}\p{M}\p{N}]+)*/gu;

const SPELT_OUT: Record<string, string> = { æ: 'ae', ø: 'oe', å: 'aa' };

/**
 * Normalises case, accents, Danish letters and apostrophes, so that a word matches on any keyboard.
 */
const normalise = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[æøå]/g, (letter) => SPELT_OUT[letter] ?? letter)
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u00ad]|['’](?=t\b)|(?<=\p{L})['’]\p{L}{1,2}\b/gu, '');

/** The plain words of a text, with "Wi-Fi" as two. */
export const splitWords = (text: string): string[] =>
  normalise(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
