import MiniSearch from 'minisearch';
import type { SearchEntry } from '~/schemas/content/search';

const MOST_RESULTS = 8;
const FILLERS = new Set(
  'a an and are been do for have how i in is my of our the to we you'.split(' '),
);

const normalised = (text: string): string =>
  text.normalize().trim().toLowerCase().replace(/\s+/g, ' ');

/** Builds the index, and returns the function that searches it. */
export function finderFor(entries: SearchEntry[]): (query: string) => SearchEntry[] {
  const index = new MiniSearch({
    fields: ['title', 'keywords', 'description'],
    processTerm: (term) => (FILLERS.has(normalised(term)) ? null : normalised(term)),
    searchOptions: {
      boost: { title: 4, keywords: 4 },
      prefix: true,
      boostDocument: (id: number) => (entries[id]?.kind === 'question' ? 0.5 : 1),
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  const names = entries.map(({ title, keywords }) => [title, ...keywords].map(normalised));

  return (query) => {
    // An editor's keyword, typed in full, wins over any score.
    const name = normalised(query);
    const named = entries.filter((_entry, id) => names[id]?.includes(name));
    // Two slips would also turn "phising" into "pricing", so they count only when one finds nothing.
    const near = index.search(query, { fuzzy: ({ length }) => length >= 4 && 1 });
    const hits =
      near.length > 0 ? near : index.search(query, { fuzzy: ({ length }) => length >= 6 && 2 });
    const found = hits.flatMap(({ id }) => entries[id] ?? []);
    return [...new Set([...named, ...found])].slice(0, MOST_RESULTS);
  };
}
