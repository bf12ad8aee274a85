import { closest, distance } from 'fastest-levenshtein';

/** The known name that a misspelt one most likely stands for, if any is near. */
export function findLikelyName(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const lowered = known.map((candidate) => candidate.toLowerCase());
  const typed = name.toLowerCase();
  const nearest = closest(typed, lowered);
  const isNear = distance(typed, nearest) <= Math.max(2, typed.length / 3);
  return isNear ? known[lowered.indexOf(nearest)] : undefined;
}

/** "Did you mean …?", or without a likely name, other advice. */
export const suggest = (likely: string | undefined, otherwise: string): string =>
  likely ? `Did you mean "${likely}"?` : otherwise;
