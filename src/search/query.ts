import type { SearchData } from '~/content/.server/views/search-data';
import { hasPhrase } from './phrases';
import type { Vocabulary } from './vocabulary';
import { wordsIn } from './words';

/** A pasted page is cut to what can be searched between two keystrokes. */
const LONGEST_QUERY = 200;
const MOST_COMPLETIONS = 12;
/** What a match is worth when it is not of the very word. */
const WEIGHT = { unfinished: 0.8, parts: 0.6, longer: 0.5 };

/** A word of the query, in each variant that the site may have. A variant needs all its stems. */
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

function corrected(word: string, vocabulary: Vocabulary): string {
  if (/^\d+$/.test(word) || vocabulary.isFiller(word) || vocabulary.startsAWord(word)) return word;
  // Typos make many a word into another, so a short word is allowed fewer.
  const mayBeFar = word.length >= 7 && vocabulary.getParts(word).length < 2;
  const near = vocabulary.nearest(word, word.length < 4 ? 0 : 1);
  return near ?? (mayBeFar ? vocabulary.nearest(word, 2) : word) ?? word;
}

function listVariants(word: string, vocabulary: Vocabulary): QueryTerm['variants'] {
  const variants = (words: string[], weight: number): QueryTerm['variants'] =>
    words.map((other) => ({ stems: [vocabulary.stem(other)], weight }));
  const isKnown = vocabulary.has(word);
  const longer = isKnown && word.length < 4 ? [] : vocabulary.completions(word);
  const parts = vocabulary.getParts(word).map(vocabulary.stem);
  return [
    ...variants([word], 1),
    ...(parts.length > 1 ? [{ stems: parts, weight: WEIGHT.parts }] : []),
    ...variants(longer.slice(0, MOST_COMPLETIONS), isKnown ? WEIGHT.longer : WEIGHT.unfinished),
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

export function parseQuery(typed: string, copy: SearchData['copy'], vocabulary: Vocabulary): Query {
  const apart = wordsIn(typed.slice(0, LONGEST_QUERY));
  const words = joined(apart, vocabulary).map((word) => corrected(word, vocabulary));
  const wanted = words
    .filter((word) => !vocabulary.isFiller(word))
    // A compound that the site lacks is a term for each of its parts.
    .flatMap((word) => (vocabulary.startsAWord(word) ? word : vocabulary.getParts(word)));
  const isPlanning = hasPhrase(
    words.flatMap((word) => [word, ...vocabulary.getParts(word)]),
    copy.planning,
    vocabulary,
  );
  const terms = [...new Set(wanted)].map((word) => ({
    variants: listVariants(word, vocabulary),
    // In "ransomware exercise", it is the exercise that is wanted.
    weight: isPlanning && hasPhrase([word], copy.distress, vocabulary) ? 0.2 : 1,
  }));
  const isDistress = hasPhrase(words, copy.distress, vocabulary);
  return { roots: vocabulary.getRoots(words.join(' ')), terms, isPlanning, isDistress };
}
