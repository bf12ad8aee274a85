import type { Passage, SearchEntry } from '../../../schemas/content/search.ts';

/** The total characters of insight text in the index, which keeps it under 300 kB gzipped. */
const INSIGHT_TEXT = 480_000;

const listWords = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const countCharacters = ({ title, description, passages }: SearchEntry): number =>
  passages.reduce((sum, { text }) => sum + text.length, title.length + description.length);

/** The largest length per insight at which all fit in `INSIGHT_TEXT`. */
function findLengthLimit(lengths: number[]): number {
  let room = INSIGHT_TEXT;
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = room / (lengths.length - index);
    if (length > share) return share;
    room -= length;
  }
  return Infinity;
}

/**
 * Shortens insights that do not fit in the search index. Each keeps its headings and the sentences
 * with the site's rarest words.
 */
export function abridge(entries: SearchEntry[]): SearchEntry[] {
  const longest = findLengthLimit(
    entries.filter(({ kind }) => kind === 'insight').map(countCharacters),
  );
  const pagesWith = new Map<string, number>();
  for (const { passages } of entries) {
    for (const word of new Set(passages.flatMap(({ text }) => listWords(text))))
      pagesWith.set(word, (pagesWith.get(word) ?? 0) + 1);
  }
  const commonness = ({ text, isHeading }: Passage): number =>
    isHeading ? 0 : Math.min(...listWords(text).map((word) => pagesWith.get(word) ?? 0));

  return entries.map((entry) => {
    if (entry.kind !== 'insight') return entry;
    let room = longest - entry.title.length - entry.description.length;
    const kept = entry.passages
      .map((passage) => ({ passage, commonness: commonness(passage) }))
      .sort((a, b) => a.commonness - b.commonness)
      .flatMap(({ passage }) => ((room -= passage.text.length) >= 0 ? passage : []));
    return { ...entry, passages: entry.passages.filter((passage) => kept.includes(passage)) };
  });
}
