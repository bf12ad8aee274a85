import { isPlainObject } from '../content/values.ts';

export type Fields = Record<string, unknown>;

export const toFields = (value: unknown): Fields => (isPlainObject(value) ? value : {});
export const listEntries = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const canonical = (value: unknown): string | undefined =>
  JSON.stringify(value, (_, each: unknown) =>
    isPlainObject(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );

/** Whether two values are the same but for the order of their fields. */
export const isSame = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);

/** Pairs each new entry with its old place: by its value if that is unchanged, or else by order. */
export function pairUp(old: unknown[], next: unknown[]): [number | undefined, unknown][] {
  const free = new Set(old.keys());
  const take = (index?: number) => (free.delete(index ?? -1) ? index : undefined);
  const kept = next.map((value) => take([...free].find((index) => isSame(old[index], value))));
  return next.map((value, index) => [kept[index] ?? take([...free][0]), value]);
}
