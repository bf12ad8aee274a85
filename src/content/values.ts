/** Where a field stands in a file's data: `['items', 0, 'title']`. */
export type Path = readonly PropertyKey[];

/** The paths that a value of this type has. */
export type PathInto<Value> =
  | []
  | (Value extends string
      ? never
      : Value extends (infer Item)[]
        ? [number, ...PathInto<Item>]
        : Value extends object
          ? { [Key in keyof Value]-?: [Key, ...PathInto<Value[Key]>] }[keyof Value]
          : never);

export function isRecord(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

/** A record that is not a list. */
export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && !Array.isArray(value);

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, step) => (isRecord(value) ? value[step] : undefined), data);
}

export function textAt(data: unknown, path: Path): string | undefined {
  const value = valueAt(data, path);
  return typeof value === 'string' ? value : undefined;
}

/** The entries of a list by their index, or the fields of an object by their name. */
export function listChildren(data: unknown): [key: string | number, value: unknown][] {
  return Array.isArray(data) ? [...data.entries()] : isRecord(data) ? Object.entries(data) : [];
}

/** Every text in the data, with its path. */
export function listStrings(data: unknown, path: Path = []): [Path, string][] {
  if (typeof data === 'string') return [[path, data]];
  return listChildren(data).flatMap(([key, value]) => listStrings(value, [...path, key]));
}

export const startsWith = (path: Path, start: Path): boolean =>
  start.every((step, index) => step === path[index]);

function setValue(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined)
    return isPlainObject(data) && isPlainObject(value) ? { ...data, ...value } : value;
  if (!isRecord(data)) return data;
  const child = setValue(data[key], rest, value);
  return Array.isArray(data) ? data.with(Number(key), child) : { ...data, [key]: child };
}

/** A copy with each value put at its path. An object is merged into the one that stands there. */
export const setValues = (data: unknown, changes: { at: Path; value: unknown }[]): unknown =>
  changes.reduce((copy, { at, value }) => setValue(copy, at, value), data);

/** A copy without the fields, and the entries of lists, at these paths. */
export function omitPaths(data: unknown, paths: Path[]): unknown {
  if (paths.length === 0 || !isRecord(data)) return data;
  const kept = listChildren(data).flatMap(([key, child]) => {
    const below = paths.flatMap(([first, ...rest]) => (first === key ? [rest] : []));
    return below.some(({ length }) => length === 0) ? [] : [[key, omitPaths(child, below)]];
  });
  return Array.isArray(data) ? kept.map(([, child]) => child) : Object.fromEntries(kept);
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item>(items: Item[], getKey: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    if (!groups.get(getKey(item))?.push(item)) groups.set(getKey(item), [item]);
  }
  return [...groups.values()];
}
