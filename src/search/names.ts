import type { SearchEntry } from '~/schemas/content/search';
import type { Vocabulary } from './vocabulary';
import { wordsIn } from './words';

/** A few words, as they are compared: in any inflection, and written apart or as one. */
interface Name {
  apart: string;
  asOne: string;
}

export function nameOf(words: string[], vocabulary: Vocabulary): Name {
  const telling = words.filter((word) => !vocabulary.isFiller(word));
  // "About us" would be nothing without its fillers.
  const kept = telling.length > 0 ? telling : words;
  return { apart: kept.map(vocabulary.stem).join(' '), asOne: vocabulary.stem(kept.join('')) };
}

/** What a page is called: its title, the end of its address and the editor's keywords. */
export function namesOf({ title, href, keywords }: SearchEntry, vocabulary: Vocabulary): Name[] {
  return [title, href.split('/').at(-1) ?? '', ...keywords]
    .map((text) => nameOf(wordsIn(text), vocabulary))
    .filter(({ apart }) => apart);
}

export const isSame = (asked: Name, name: Name): boolean =>
  asked.apart === name.apart || asked.asOne === name.asOne;

/** Whether a name of several words stands within a longer search. */
export const isWithin = (asked: Name, { apart }: Name): boolean =>
  apart.includes(' ') && ` ${asked.apart} `.includes(` ${apart} `);
