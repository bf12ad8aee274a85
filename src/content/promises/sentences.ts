import { lineAt } from '../lines.ts';
import type { SourceFile } from '../load/source.ts';
import { listStrings, type Path } from '../values.ts';

export interface Sentence {
  /** Without Markdown's marks. A few words, such as "24/7", are preceded by their field's name. */
  text: string;
  /** The same without the field's name. */
  words: string;
  path: Path;
  /** Its place among the sentences of its field, from 0. */
  index: number;
  line: number;
}

const FEW_WORDS = 3;

/** In Markdown, a block ends at a blank line, an entry of a list, a heading or a row. */
const BLOCK = /\S.*(?:\n(?![ \t]*(?:$|[|#]|(?:[-+*]|\d+[.)]) )).+)*/gm;
/** It ends before a capital letter or a placeholder, so "kl. 8" and "ca. {time}" end none. */
const SENTENCE = /\S[^]*?(?:(?<!\b(?:ca|nr))[.?!](?=\s+[\p{Lu}{*[])|$)/gu;

export const toPlainWords = (text: string): string =>
  text
    .replace(/^(#+|[-+*>]|\d+[.)]) |\]\([^()]*\)|[*[\]\u00ad]/g, '')
    .replace(/^\s*\||\|\s*$/g, '')
    .replace(/\s*\|/g, ';')
    .replace(/\s+/g, ' ')
    .trim();

/** Each sentence of a file, as it was typed. */
export function listSentences(source: SourceFile): Sentence[] {
  return listStrings(source.data).flatMap(([path, text]) => {
    const field = path.filter((step) => typeof step === 'string').join('.');
    const getLine = (offset: number): number =>
      field === 'body' ? lineAt(text, offset, source.getTextLine(path)) : source.getLine(path);
    let index = 0;
    return [...text.matchAll(BLOCK)].flatMap((block) =>
      [...block[0].matchAll(SENTENCE)].map((sentence) => {
        const words = toPlainWords(sentence[0]);
        return {
          text: words.split(' ').length > FEW_WORDS ? words : `${field}: ${words}`,
          words,
          path,
          index: index++,
          line: getLine(block.index + sentence.index),
        };
      }),
    );
  });
}

/** The letters and digits alone. A change of case, spacing or punctuation is no rewrite. */
export const toFingerprint = (text: string): string =>
  text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
