import * as z from 'zod';
import { getMeta, schemaAt, type Schema } from '../schema-tree.ts';
import { listChildren, valueAt, type Path } from '../values.ts';

/**
 * What has to be left out with the values at `held`: for each, the nearest thing around it that its
 * schema can do without. That is an optional field or an entry of a list, and a list that needs an
 * entry goes with its last one.
 */
export function listOmissions(data: unknown, schema: Schema, held: Path[]): Path[] {
  const omitted = new Map<string, Path>();
  function accepts(path: Path, value: unknown): boolean {
    const field = schemaAt(schema, path);
    return !field || z.safeParse(field, value).success;
  }

  function omit(path: Path): void {
    const [parent, key] = [path.slice(0, -1), path.at(-1)];
    if (key === undefined) return;
    if (typeof key !== 'number' && !accepts(path, undefined)) return omit(parent);
    omitted.set(path.join(), path);
    if (typeof key !== 'number') return;

    const list = schemaAt(schema, parent);
    if (key === 0 && list && getMeta(list).leadsSection) return omit(parent.slice(0, -1));
    const entries = listChildren(valueAt(data, parent));
    const isEmptied = entries.every(([index]) => omitted.has([...parent, index].join()));
    if (isEmptied && !accepts(parent, [])) omit(parent);
  }

  held.forEach(omit);
  return [...omitted.values()];
}
