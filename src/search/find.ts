import type { SearchData } from '~/content/.server/views/search-data';
import { applySlugs } from '~/i18n/addresses';
import { isOver } from '~/i18n/dates';
import type { SearchEntry } from '~/schemas/content/search';
import { highlight, trimToMatch, type Highlighted } from './passage';
import { parseQuery } from './query';
import { toFields, createRanker, type Match } from './ranking';
import { loadStemmer } from './stemmers';
import { Vocabulary } from './vocabulary';

const MOST_RESULTS = 8;

export interface Result extends Pick<SearchEntry, 'kind' | 'href'>, Pick<Match, 'isNamed'> {
  title: Highlighted;
  passage: Highlighted;
}

/** Returns the results for a query, or the suggestions of search.yaml for an empty one. */
export type Finder = (typed: string) => Result[];

export async function createFinder({
  language,
  slugs,
  labels,
  entries: all,
}: SearchData): Promise<Finder> {
  const entries = all.filter(({ closes }) => !closes || !isOver(closes, Date.now()));
  const texts = entries.flatMap((entry) => Object.values(toFields(entry)));
  const vocabulary = new Vocabulary(texts, labels, await loadStemmer(language));
  const rank = await createRanker(entries, vocabulary);
  const findPage = (path: string): Match[] =>
    entries.flatMap((entry) =>
      applySlugs(entry.href, slugs) === applySlugs(path, slugs) ? { entry, isNamed: true } : [],
    );

  return (typed) => {
    const query = parseQuery(typed, labels, vocabulary);
    let matches = typed.trim() ? rank(query) : labels.suggestions.flatMap(findPage);
    if (query.isDistress) {
      matches = matches.filter(({ entry }) => entry.href !== '/emergency');
      const title = vocabulary.getRoots(matches[0]?.entry.title ?? '');
      const isBuyer = query.isPlanning || title.every((root) => query.roots.includes(root));
      // Put the emergency page first, or second if the visitor seems to be planning: "our test
      // server is hacked" reads like both.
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
