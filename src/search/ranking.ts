import MiniSearch from 'minisearch';
import type { Passage, SearchEntry } from '~/schemas/content/search';
import { findBestPassage } from './passage';
import type { Query, QueryTerm } from './query';
import type { Vocabulary } from './vocabulary';
import { WORD } from './words';

/** This many top results are scanned for their best passage, which may reorder them. */
const SHORTLIST = 16;
const FIELD_BOOSTS = { title: 3, keywords: 2, description: 2.2, headings: 1.5, text: 1 };
/**
 * The boost for a query that equals one of a page's names. It falls steeply with each extra word in
 * the query.
 */
const NAME_BOOST = 6;

/** Services rank above pages, and pages above articles. */
const KIND_BOOSTS = { service: 1, page: 0.8, question: 0.5, insight: 0.5, role: 0.3, minor: 0.25 };
/** Pages that mention every subject. They rank low unless the query names them. */
const MINOR_PAGES = /^\/(services|emergency|privacy-policy|terms|security)?$/;

export interface Match {
  entry: SearchEntry;
  passage?: Passage;
  /** Whether most of the query is one of the page's names. */
  isNamed?: boolean;
}

export const toFields = (entry: SearchEntry): Record<keyof typeof FIELD_BOOSTS, string> => ({
  title: entry.title,
  keywords: entry.keywords.join(' '),
  description: entry.description,
  headings: entry.passages.flatMap(({ text, isHeading }) => (isHeading ? text : [])).join(' '),
  text: entry.passages.map(({ text }) => text).join(' '),
});

const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

/** Builds the index a few pages at a time, and returns the function that ranks them. */
export async function createRanker(
  entries: SearchEntry[],
  vocabulary: Vocabulary,
): Promise<(query: Query) => Match[]> {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_BOOSTS),
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: vocabulary.getStems,
    searchOptions: {
      boost: FIELD_BOOSTS,
      combineWith: 'AND',
      // A query arrives as stems.
      processTerm: (term) => term,
      // A long page is seldom less to the point than a short one.
      bm25: { k: 1.2, b: 0.3, d: 0.1 },
    },
  });
  await index.addAllAsync(entries.map((entry, id) => ({ ...toFields(entry), id })));
  const pages = entries.map((entry) => ({
    entry,
    names: [entry.title, ...entry.keywords].map(vocabulary.getRoots),
  }));

  /** Each page's score, for the variant of the term that suits it best. */
  function scoreTerm(term: QueryTerm): Map<number, number> {
    const scores = new Map<number, number>();
    for (const { stems, weight } of term.variants) {
      // MiniSearch adds up the stems' scores, and multiplies that by their number.
      for (const { id, score } of index.search(stems.join(' ')))
        scores.set(id, Math.max(scores.get(id) ?? 0, (weight * score) / stems.length ** 2));
    }
    // Weigh a term by how few pages have it in any field. MiniSearch counts per field, and so finds
    // "security" rare in titles.
    const rarity = Math.log(1 + entries.length / scores.size);
    return new Map([...scores].map(([id, score]) => [id, term.weight * rarity * score]));
  }

  return ({ roots, terms }) => {
    const measureShare = (name: string[]): number =>
      name.every((root) => roots.includes(root)) ? name.length / (roots.length || 1) : 0;
    const scores = terms.map(scoreTerm);
    return pages
      .map(({ entry, names }, id) => {
        const share = Math.max(...names.map(measureShare));
        const forText = scores.reduce((sum, byPage) => sum + (byPage.get(id) ?? 0), share);
        const boost = KIND_BOOSTS[share < 1 && MINOR_PAGES.test(entry.href) ? 'minor' : entry.kind];
        const score = boost * forText * (1 + NAME_BOOST * share ** 3);
        return { entry, score, isNamed: share > 0.5 };
      })
      .filter(({ score }) => score > 0)
      .sort(byScore)
      .slice(0, SHORTLIST)
      .map((match) => {
        // A page that was searched for by name opens at its top, and not at a passage.
        const best = match.isNamed
          ? { proximity: 1 }
          : findBestPassage(match.entry, terms, vocabulary);
        return { ...match, ...best, score: match.score * (1 + best.proximity ** 2) };
      })
      .sort(byScore);
  };
}
