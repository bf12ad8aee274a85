import type { SearchData } from '~/content/.server/views/search-data';
import { isOver } from '~/i18n/dates';
import type { SearchEntry } from '~/schemas/content/search';
import { highlight, trimToMatch, type Highlighted } from './passage';
import { parseQuery } from './query';
import { toFields, rankerFor, type Match } from './ranking';
import { loadStemmer } from './stemmers';
import { Vocabulary } from './vocabulary';

const MOST_RESULTS = 8;

export interface Result extends Pick<SearchEntry, 'kind' | 'href'>, Pick<Match, 'isNamed'> {
  title: Highlighted;
  passage: Highlighted;
}

/** Until something is typed, it gives the editor's suggestions. */
export type Finder = (typed: string) => Result[];

export async function finderFor({ language, copy, entries: all }: SearchData): Promise<Finder> {
  const entries = all.filter(({ closes }) => !closes || !isOver(closes, Date.now()));
  const texts = entries.flatMap((entry) => Object.values(toFields(entry)));
  const vocabulary = new Vocabulary(texts, copy, await loadStemmer(language));
  const rank = await rankerFor(entries, vocabulary);
  const findPage = (path: string): Match[] =>
    entries.flatMap((entry) => (entry.href === path ? { entry, isNamed: true } : []));

  return (typed) => {
    const query = parseQuery(typed, copy, vocabulary);
    let matches = typed.trim() ? rank(query) : copy.suggestions.flatMap(findPage);
    if (query.isDistress) {
      matches = matches.filter(({ entry }) => entry.href !== '/emergency');
      const title = vocabulary.getRoots(matches[0]?.entry.title ?? '');
      const isBuyer = query.isPlanning || title.every((root) => query.roots.includes(root));
      // Still second for a buyer, since "our test server is hacked" reads like one.
      matches.splice(isBuyer ? 1 : 0, 0, ...findPage('/emergency'));
    }
    return matches.slice(0, MOST_RESULTS).map(({ entry, passage, isNamed }) => ({
      kind: entry.kind,
      href: passage?.anchor ? `${entry.href}#${passage.anchor}` : entry.href,
      title: highlight(entry.title, query.terms, vocabulary),
      passage: trimToMatch(highlight(passage?.text ?? entry.description, query.terms, vocabulary)),
      isNamed,
    }));
  };
}
