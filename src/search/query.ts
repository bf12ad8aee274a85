import type { SearchData } from '~/content/.server/views/search-data';
import { hasPhrase } from './phrases';
import type { Vocabulary } from './vocabulary';
import { splitWords } from './words';

/** A pasted page is cut to what can be searched between two keystrokes. */
const LONGEST_QUERY = 200;
const MOST_COMPLETIONS = 12;
/** The weights of inexact matches: a completion, the parts of a compound, and a longer word. */
const WEIGHT = { unfinished: 0.8, parts: 0.6, longer: 0.5 };

/**
 * A word of the query, with the variants to search for. A variant matches only if all its stems do.
 */
export interface QueryTerm {
  variants: { stems: string[]; weight: number }[];
  weight: number;
}

export interface Query {
  roots: string[];
  terms: QueryTerm[];
  isDistress: boolean;
  isPlanning: boolean;
}

function correctSpelling(word: string, vocabulary: Vocabulary): string {
  if (/^\d+$/.test(word) || vocabulary.isFiller(word) || vocabulary.startsAWord(word)) return word;
  // Allow fewer typos in short words, where one edit often gives another real word.
  const mayBeFar = word.length >= 7 && vocabulary.splitCompound(word).length < 2;
  const near = vocabulary.nearest(word, word.length < 4 ? 0 : 1);
  return near ?? (mayBeFar ? vocabulary.nearest(word, 2) : word) ?? word;
}

function listVariants(word: string, vocabulary: Vocabulary): QueryTerm['variants'] {
  const variants = (words: string[], weight: number): QueryTerm['variants'] =>
    words.map((other) => ({ stems: [vocabulary.stem(other)], weight }));
  const isKnown = vocabulary.has(word);
  const longer = isKnown && word.length < 4 ? [] : vocabulary.completions(word);
  const parts = vocabulary.splitCompound(word).map(vocabulary.stem);
  return [
    ...variants([word], 1),
    ...(parts.length > 1 ? [{ stems: parts, weight: WEIGHT.parts }] : []),
    ...variants(longer.slice(0, MOST_COMPLETIONS), isKnown ? WEIGHT.longer : WEIGHT.unfinished),
  ];
}

/** Joins two typed words that the site writes as one: "pen test", "NIS 2". */
function joinSplitWords(words: string[], vocabulary: Vocabulary): string[] {
  const [first, second, ...rest] = words;
  if (!first || !second) return words;
  const isOne = second.length + first.length > 3 && vocabulary.has(first + second);
  const areWords = [first, second].every(({ length }) => length > 2) || vocabulary.isFiller(second);
  return isOne && !areWords
    ? [first + second, ...joinSplitWords(rest, vocabulary)]
    : [first, ...joinSplitWords([second, ...rest], vocabulary)];
}

export function parseQuery(
  typed: string,
  labels: SearchData['labels'],
  vocabulary: Vocabulary,
): Query {
  const apart = splitWords(typed.slice(0, LONGEST_QUERY));
  const words = joinSplitWords(apart, vocabulary).map((word) => correctSpelling(word, vocabulary));
  const wanted = words
    .filter((word) => !vocabulary.isFiller(word))
    // A compound that the site lacks is a term for each of its parts.
    .flatMap((word) => (vocabulary.startsAWord(word) ? word : vocabulary.splitCompound(word)));
  const isPlanning = hasPhrase(
    words.flatMap((word) => [word, ...vocabulary.splitCompound(word)]),
    labels.planning,
    vocabulary,
  );
  const terms = [...new Set(wanted)].map((word) => ({
    variants: listVariants(word, vocabulary),
    // In "ransomware exercise", it is the exercise that is wanted.
    weight: isPlanning && hasPhrase([word], labels.distress, vocabulary) ? 0.2 : 1,
  }));
  const isDistress = hasPhrase(words, labels.distress, vocabulary);
  return { roots: vocabulary.getRoots(words.join(' ')), terms, isPlanning, isDistress };
}
