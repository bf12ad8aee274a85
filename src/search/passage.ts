import type { SearchEntry } from '~/schemas/content/search';
import type { Wish } from './query';
import type { Vocabulary } from './vocabulary';
import { WORD } from './words';

/** So many characters before the first match still leave it in view on a phone. */
const LONGEST_LEAD = 40;

/** A text in pieces, of which every second one is a match. */
export type Marked = string[];

const WORDS = new RegExp(`(${WORD.source})`, 'u');

/** From 0 to 1: how many of the wishes a text meets, and whether it does so side by side. */
function fitOf(text: string, wishes: Wish[], vocabulary: Vocabulary): number {
  const words = (text.match(WORD) ?? []).map(vocabulary.termsOf).filter(({ length }) => length > 0);
  const placeOf = (term: string): number => words.findIndex((terms) => terms.includes(term));
  const places = wishes.flatMap((wish) => {
    const met = wish.find(({ terms }) => terms.every((term) => placeOf(term) >= 0));
    return met ? Math.min(...met.terms.map(placeOf)) : [];
  });
  if (places.length === 0) return 0;
  const areClose = Math.max(...places) - Math.min(...places) < places.length;
  return (places.length - (areClose ? 0 : 0.5)) / wishes.length;
}

/** The text that best shows why an entry was found. Its description wins a tie. */
export function bestPassage(
  { title, description, passages, headings }: SearchEntry,
  wishes: Wish[],
  vocabulary: Vocabulary,
): { text: string; fit: number } {
  let best = { text: description, fit: fitOf(title, wishes, vocabulary) < 1 ? 0 : 1 };
  for (const text of [description, ...passages, ...headings]) {
    if (best.fit === 1) break;
    const fit = fitOf(text, wishes, vocabulary);
    if (fit > best.fit) best = { text, fit };
  }
  return best;
}

export function marked(text: string, wishes: Wish[], vocabulary: Vocabulary): Marked {
  const wanted = new Set(wishes.flat().flatMap(({ terms }) => terms));
  const pieces = [''];
  text.split(WORDS).forEach((piece, place) => {
    const isMatch = place % 2 === 1 && vocabulary.termsOf(piece).some((term) => wanted.has(term));
    if (isMatch) pieces.push(piece, '');
    else pieces.push(`${pieces.pop()}${piece}`);
  });
  return pieces;
}

/** Drops the start of a passage whose first match comes late. */
export function fromNearMatch([lead = '', ...rest]: Marked): Marked {
  if (rest.length === 0 || lead.length <= LONGEST_LEAD) return [lead, ...rest];
  return [lead.slice(-LONGEST_LEAD).replace(/^\S*\s*/, '… '), ...rest];
}
