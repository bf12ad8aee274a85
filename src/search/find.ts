import type { SearchData, SearchEntry } from '~/schemas/content/search';
import { isDistress } from './distress';
import { fromNearMatch, marked, type Marked } from './passage';
import { readQuery } from './query';
import { isWithin, nameOf } from './names';
import { rankerFor } from './ranking';
import { loadStemmer } from './stemmers';
import { Vocabulary } from './vocabulary';
import { wordsIn } from './words';

const MOST_RESULTS = 8;

export interface Result extends Pick<SearchEntry, 'kind' | 'href'> {
  title: Marked;
  passage: Marked;
}

/** Until something is typed, it gives the editor's suggestions. */
export type Finder = (typed: string) => Result[];

const textsOf = ({ title, description, keywords, headings, passages }: SearchEntry): string[] =>
  [title, description].concat(keywords, headings, passages);

export async function finderFor({ language, copy, entries }: SearchData): Promise<Finder> {
  const texts = [...entries.flatMap(textsOf), ...copy.distress];
  const vocabulary = new Vocabulary(texts, copy.fillerWords, await loadStemmer(language));
  const rank = await rankerFor(entries, vocabulary);

  const emergency = entries.find(({ href }) => href === '/emergency');
  const alarms = (words: string[]): boolean => isDistress(words, copy.distress, vocabulary);
  // Whoever asks for the service "Assume breach" has had no breach.
  const falseAlarms = entries
    .filter(({ kind, title }) => kind === 'service' && alarms(wordsIn(title)))
    .map(({ title }) => nameOf(wordsIn(title), vocabulary));

  const suggested = copy.suggestions
    .flatMap((href) => entries.filter((entry) => entry.href === href))
    .map(({ kind, href, title, description }) => ({
      kind,
      href,
      title: [title],
      passage: [description],
    }));

  return (typed) => {
    if (!typed.trim()) return suggested;
    const query = readQuery(typed, vocabulary);
    const asked = nameOf(query.words, vocabulary);
    let found: { entry: SearchEntry; passage: string }[] = rank(query);
    if (emergency && alarms(query.words) && !falseAlarms.some((name) => isWithin(asked, name))) {
      const others = found.filter(({ entry }) => entry !== emergency);
      found = [{ entry: emergency, passage: emergency.description }, ...others];
    }
    return found.slice(0, MOST_RESULTS).map(({ entry: { kind, href, title }, passage }) => ({
      kind,
      href,
      title: marked(title, query.wishes, vocabulary),
      passage: fromNearMatch(marked(passage, query.wishes, vocabulary)),
    }));
  };
}
