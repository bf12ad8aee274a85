import { listStrings, valueAt } from '../../content/values.ts';
import { isSame } from '../values.ts';

/** How many values two items have in common, each in the same field. */
export const countShared = (a: unknown, b: unknown): number =>
  listStrings(a).filter(([path, text]) => text && valueAt(b, path) === text).length;

/**
 * For each item of `next`, the index of the item of `old` that it is a version of, if any. Items
 * have no ids, so the most alike are paired first, and the rest by their order.
 */
export function matchItems(
  old: unknown[],
  next: unknown[],
  canMatch: (oldItem: unknown, nextItem: unknown) => boolean = () => true,
): (number | undefined)[] {
  const free = new Set(old.keys());
  const matches: (number | undefined)[] = next.map(() => undefined);
  const pair = (from: number | undefined, to: number) => {
    if (from !== undefined && matches[to] === undefined && free.delete(from)) matches[to] = from;
  };
  const listOpen = () => [...next.keys()].filter((to) => matches[to] === undefined);
  const listCandidates = (to: number) => [...free].filter((from) => canMatch(old[from], next[to]));

  for (const to of next.keys()) if (isSame(old[to], next[to])) pair(to, to);
  const scored = listOpen().flatMap((to) =>
    listCandidates(to).map((from) => ({
      from,
      to,
      score: countShared(old[from], next[to]) + Number(isSame(old[from], next[to])),
      distance: Math.abs(from - to),
    })),
  );
  scored.sort((a, b) => b.score - a.score || a.distance - b.distance);
  for (const { from, to, score } of scored) if (score > 0) pair(from, to);
  for (const to of listOpen()) {
    const candidates = listCandidates(to);
    pair(candidates.find((from) => from > (matches[to - 1] ?? -1)) ?? candidates[0], to);
  }
  return matches;
}

/** `order`, and each id that only `other` has, placed after the one that it follows there. */
export function interleave<Id>(order: Id[], other: Id[]): Id[] {
  const all = [...order];
  other.forEach((id, index) => {
    if (!all.includes(id)) all.splice(all.indexOf(other[index - 1] as Id) + 1, 0, id);
  });
  return all;
}
