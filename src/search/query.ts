import type { Vocabulary } from './vocabulary';
import { wordsIn } from './words';

/** A pasted page is cut to what can be searched between two keystrokes. */
const LONGEST_QUERY = 200;
const MOST_COMPLETIONS = 12;
/** What a match is worth when it is not of the very word. */
const WEIGHT = { unfinished: 0.8, longer: 0.5, parts: 0.6 };

/** One way to read a word: a page must have all of these stems. */
interface Reading {
  terms: string[];
  weight: number;
}

/** Something that the visitor asks for, in each way that the site may have written it. */
export type Wish = Reading[];

export interface Query {
  /** All that was typed, with slips mended. */
  words: string[];
  wishes: Wish[];
}

function mended(word: string, vocabulary: Vocabulary): string {
  const isSound =
    word.length < 4 ||
    /^\d+$/.test(word) ||
    vocabulary.isFiller(word) ||
    vocabulary.has(word) ||
    vocabulary.completions(word).length > 0;
  if (isSound) return word;
  // Two slips make many a word into another, so they are the last resort.
  const mayBeFar = word.length >= 7 && vocabulary.partsOf(word).length < 2;
  return vocabulary.nearest(word, 1) ?? (mayBeFar ? vocabulary.nearest(word, 2) : word) ?? word;
}

function wishFor(word: string, vocabulary: Vocabulary): Wish {
  const reading = (words: string[], weight: number): Reading => ({
    terms: words.map(vocabulary.stem),
    weight,
  });
  const isKnown = vocabulary.has(word);
  const longer = isKnown && word.length < 4 ? [] : vocabulary.completions(word);
  const parts = vocabulary.partsOf(word);
  return [
    reading([word], 1),
    ...(parts.length > 1 ? [reading(parts, WEIGHT.parts)] : []),
    ...longer
      .slice(0, MOST_COMPLETIONS)
      .map((other) => reading([other], isKnown ? WEIGHT.longer : WEIGHT.unfinished)),
  ];
}

/** Where the site writes in one word what was typed in two: "pen test", "NIS 2". */
function joined(words: string[], vocabulary: Vocabulary): string[] {
  const [first, second, ...rest] = words;
  if (!first || !second) return words;
  const isOne = second.length + first.length > 3 && vocabulary.has(first + second);
  const areWords = [first, second].every(({ length }) => length > 2) || vocabulary.isFiller(second);
  return isOne && !areWords
    ? [first + second, ...joined(rest, vocabulary)]
    : [first, ...joined([second, ...rest], vocabulary)];
}

export function readQuery(typed: string, vocabulary: Vocabulary): Query {
  const words = wordsIn(typed.slice(0, LONGEST_QUERY)).map((word) => mended(word, vocabulary));
  const wanted = joined(words, vocabulary)
    .filter((word) => !vocabulary.isFiller(word))
    // A compound that the site lacks is a wish for each of its parts.
    .flatMap((word) => {
      const isWritten = vocabulary.has(word) || vocabulary.completions(word).length > 0;
      return isWritten ? word : vocabulary.partsOf(word);
    });
  return { words, wishes: [...new Set(wanted)].map((word) => wishFor(word, vocabulary)) };
}
