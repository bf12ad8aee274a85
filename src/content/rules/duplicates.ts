import { defineProblem, findingAt, type Finding } from '../findings.ts';
import type { ResolvedEntry } from '../resolve/resolve-entry.ts';
import { textAt, valueAt, type Path } from '../values.ts';
import { forEachLocale } from './rule.ts';

const advise = (field: string): string =>
  field === 'id'
    ? 'Give each entry an id of its own.'
    : `Search engines need a different ${field} for each page.`;

const duplicate = defineProblem<{ field: string; value: string; place: string }>(
  'duplicate-value',
  ({ field, place }) => `The same stands at ${place}. ${advise(field)}`,
  ({ field, value }) => `"${value}" is used twice. ${advise(field)}`,
);

type Place = [entry: ResolvedEntry, path: Path];

function findRepeats(places: Place[], field: string): Finding[] {
  const firsts = new Map<string, Place>();
  return places.flatMap(([entry, path]) => {
    const value = textAt(entry.data, path) ?? '';
    const [other, there = []] = firsts.get(value.toLowerCase()) ?? [];
    if (value && !other) firsts.set(value.toLowerCase(), [entry, path]);
    if (!other) return [];
    return findingAt(
      entry,
      { path },
      duplicate({ field, value, place: `${other.file}:${other.getLine(there)}` }),
      field === 'id' ? 'error' : 'warning',
    );
  });
}

/** An id twice in a file, or a title or description on two pages. */
export const duplicates = forEachLocale(({ entries, pages }) => {
  const ids = entries.flatMap((entry) =>
    findRepeats(
      entry.texts.flatMap(({ path }): Place[] => (path.at(-1) === 'id' ? [[entry, path]] : [])),
      'id',
    ),
  );
  const pageFiles = new Set(pages.map(({ files }) => files[0]));
  const meta = ['title', 'description'].flatMap((field) =>
    findRepeats(
      entries
        .filter(({ name }) => pageFiles.has(name))
        .map((entry) => [entry, valueAt(entry.data, ['meta']) ? ['meta', field] : [field]]),
      field,
    ),
  );
  return [...ids, ...meta];
});
