import type { Passage, SearchEntry } from '~/schemas/content/search';
import type { QueryTerm } from './query';
import type { Vocabulary } from './vocabulary';
import { WORD } from './words';

/** The most characters before the first match that still leave it visible on a phone. */
const LONGEST_LEAD = 40;

/** A text in pieces, of which every second one is a match. */
export type Highlighted = string[];

const WORDS = new RegExp(`(${WORD.source})`, 'u');

/** From 0 to 1: how many of the terms a text has, and whether they stand side by side. */
function measureProximity(text: string, terms: QueryTerm[], vocabulary: Vocabulary): number {
  const words = (text.match(WORD) ?? [])
    .map(vocabulary.getStems)
    .filter(({ length }) => length > 0);
  const findPosition = (stem: string): number => words.findIndex((stems) => stems.includes(stem));
  const places = terms.flatMap(({ variants }) => {
    const found = variants.find(({ stems }) => stems.every((stem) => findPosition(stem) >= 0));
    return found ? Math.min(...found.stems.map(findPosition)) : [];
  });
  if (places.length === 0) return 0;
  const areClose = Math.max(...places) - Math.min(...places) < places.length;
  return (places.length - (areClose ? 0 : 0.5)) / terms.length;
}

/** The text that best shows the terms that the title lacks. The description wins a tie. */
export function findBestPassage(
  { title, description, passages }: SearchEntry,
  terms: QueryTerm[],
  vocabulary: Vocabulary,
): { passage: Passage; proximity: number } {
  const rest = terms.filter((term) => measureProximity(title, [term], vocabulary) === 0);
  let best = { passage: { text: description }, proximity: rest.length > 0 ? 0 : 1 };
  for (const passage of [best.passage, ...passages]) {
    if (best.proximity === 1) break;
    const proximity = measureProximity(passage.text, rest, vocabulary);
    if (proximity > best.proximity) best = { passage, proximity };
  }
  return best;
}

export function highlight(text: string, terms: QueryTerm[], vocabulary: Vocabulary): Highlighted {
  const wanted = new Set(terms.flatMap(({ variants }) => variants).flatMap(({ stems }) => stems));
  const pieces = [''];
  text.split(WORDS).forEach((piece, place) => {
    const isMatch = place % 2 === 1 && vocabulary.getStems(piece).some((stem) => wanted.has(stem));
    if (isMatch) pieces.push(piece, '');
    else pieces.push(`${pieces.pop()}${piece}`);
  });
  return pieces;
}

/** Drops the start of a passage whose first match comes late. */
export function trimToMatch([lead = '', ...rest]: Highlighted): Highlighted {
  if (rest.length === 0 || lead.length <= LONGEST_LEAD) return [lead, ...rest];
  return [lead.slice(-LONGEST_LEAD).replace(/^\S*\s*/, '… '), ...rest];
}
