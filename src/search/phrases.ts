import type { Vocabulary } from './vocabulary';
import { splitWords } from './words';

/** Whether the words hold one of the phrases, in any order. In a phrase, "a/b" is either word. */
export function hasPhrase(words: string[], phrases: string[], vocabulary: Vocabulary): boolean {
  const { stem } = vocabulary;
  // Compare long words by prefix, since stemming would match "ethical hacking" to "hacked".
  const matches = (wanted: string, word: string): boolean =>
    (wanted.length < 5 ? stem(word) === stem(wanted) : word.startsWith(wanted)) ||
    (word.length >= 4 && wanted.startsWith(word) && !vocabulary.has(word));
  const has = (wanted: string): boolean => words.some((word) => matches(wanted, word));
  return phrases.some((phrase) =>
    phrase.split(/[\s-]+/).every((part) => splitWords(part).some(has)),
  );
}
