import MiniSearch from 'minisearch';
import type { SearchEntry } from '~/schemas/content/search';
import { isSame, isWithin, nameOf, namesOf } from './names';
import { bestPassage } from './passage';
import type { Query, Wish } from './query';
import type { Vocabulary } from './vocabulary';
import { WORD } from './words';

/** So many of the best pages are read through for a passage, which may reorder them. */
const SHORTLIST = 16;

const FIELDS = { title: 3, keywords: 1.5, description: 2.2, headings: 1.5, passages: 1 };
const NAMED = { exactly: 4, within: 1.5 };

/** What the company offers comes before what it has written about it. */
const KINDS: Record<SearchEntry['kind'], number> = {
  service: 1,
  page: 0.9,
  question: 0.5,
  insight: 0.4,
  role: 0.3,
};
/** The front page only sums up the others. */
const weightOf = ({ kind, href }: SearchEntry): number => (href === '/' ? 0.3 : KINDS[kind]);

interface Ranked {
  entry: SearchEntry;
  passage: string;
  score: number;
}

const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

/** Builds the index a few pages at a time, and returns the function that ranks them. */
export async function rankerFor(
  entries: SearchEntry[],
  vocabulary: Vocabulary,
): Promise<(query: Query) => Ranked[]> {
  const index = new MiniSearch({
    fields: Object.keys(FIELDS),
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: vocabulary.termsOf,
    searchOptions: {
      boost: FIELDS,
      combineWith: 'AND',
      // A query arrives as stems.
      processTerm: (term) => term,
      // A long page is seldom less to the point than a short one.
      bm25: { k: 1.2, b: 0.3, d: 0.1 },
    },
  });
  await index.addAllAsync(entries.map((entry, id) => ({ ...entry, id })));
  const pages = entries.map((entry) => ({ entry, names: namesOf(entry, vocabulary) }));

  /** Each page's score, for the reading of the wish that suits it best. */
  function scoresFor(wish: Wish): Map<number, number> {
    const scores = new Map<number, number>();
    for (const { terms, weight } of wish) {
      for (const { id, score } of index.search(terms.join(' '))) {
        // MiniSearch adds up the terms' scores, and multiplies that by their number.
        const mean = score / terms.length ** 2;
        scores.set(id, Math.max(scores.get(id) ?? 0, weight * mean));
      }
    }
    // MiniSearch finds "security" rare among titles. What counts here is how many pages have it.
    const rarity = Math.log(1 + entries.length / scores.size);
    const best = Math.max(...scores.values());
    return new Map([...scores].map(([id, score]) => [id, (rarity * score) / best]));
  }

  return ({ words, wishes }) => {
    const asked = nameOf(words, vocabulary);
    const scores = wishes.map(scoresFor);
    return pages
      .map(({ entry, names }, id) => {
        const met = scores.flatMap((byPage) => byPage.get(id) ?? []);
        const forText = met.reduce((sum, score) => sum + score, 0) * met.length;
        const forName = names.some((name) => isSame(asked, name))
          ? NAMED.exactly
          : names.some((name) => isWithin(asked, name)) && NAMED.within;
        return { entry, score: weightOf(entry) * (forName ? forName * (forText + 0.1) : forText) };
      })
      .filter(({ score }) => score > 0)
      .sort(byScore)
      .slice(0, SHORTLIST)
      .map(({ entry, score }) => {
        const { text, fit } = bestPassage(entry, wishes, vocabulary);
        return { entry, passage: text, score: score * (1 + fit ** 2) };
      })
      .sort(byScore);
  };
}
