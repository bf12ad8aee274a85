/** Where a field stands in a file's data: `['items', 0, 'title']`. */
export type Path = readonly PropertyKey[];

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

/** The ids in a list. With one unreadable they count as unknown, so that no reference is blamed. */
export function listIds(list: unknown): string[] | undefined {
  const ids = Array.isArray(list) ? list.map((entry) => textAt(entry, ['id'])) : undefined;
  return ids?.every((id) => id !== undefined) ? ids : undefined;
}

/** A copy with each value put at its path. An object is merged into the one that stands there. */
export function setValues(data: object, changes: { at: Path; value: unknown }[]): object {
  const copy = structuredClone(data);
  for (const { at, value } of changes) {
    const [parent, old] = [valueAt(copy, at.slice(0, -1)), valueAt(copy, at)];
    const merged = isRecord(old) && isRecord(value) ? { ...old, ...value } : value;
    if (isRecord(parent)) parent[at.at(-1) ?? ''] = merged;
  }
  return copy;
}
