import type { Vocabulary } from './vocabulary';
import { wordsIn } from './words';

/** Whether the words hold one of the editor's phrases of distress, in any order. */
export function isDistress(words: string[], phrases: string[], vocabulary: Vocabulary): boolean {
  // Not by stem, which would take "ethical hacking" for "hacked".
  const says = (word: string, alarm: string): boolean =>
    word === alarm ||
    (alarm.length >= 4 && word.startsWith(alarm)) ||
    (word.length >= 4 && alarm.startsWith(word) && !vocabulary.has(word));
  return phrases
    .map(wordsIn)
    .filter(({ length }) => length > 0)
    .some((phrase) => phrase.every((alarm) => words.some((word) => says(word, alarm))));
}
