import { findingAt, type Finding } from '../findings.ts';
import type { Entry } from '../validate/validate-file.ts';
import { textAt, valueAt, type Path } from '../values.ts';
import { eachLocale } from './rule.ts';

type Place = [entry: Entry, path: Path];

function repeats(places: Place[], advice: string): Finding[] {
  const firsts = new Map<string | undefined, Place>();
  return places.flatMap(([entry, path]) => {
    const value = textAt(entry.data, path)?.toLowerCase();
    const [other, there = []] = firsts.get(value) ?? [];
    if (value && !other) firsts.set(value, [entry, path]);
    const message = other && `The same stands at ${other.file}:${other.getLine(there)}. ${advice}`;
    return message ? findingAt(entry, { path }, message) : [];
  });
}

/** An id twice in a file, or a title or description on two pages. */
export const duplicates = eachLocale(({ entries, pages }) => {
  const ids = entries.flatMap((entry) =>
    repeats(
      entry.texts.flatMap(({ path }): Place[] => (path.at(-1) === 'id' ? [[entry, path]] : [])),
      'Give each entry an id of its own.',
    ),
  );
  const pageFiles = new Set(pages.map(({ files }) => files[0]));
  const meta = ['title', 'description'].flatMap((field) =>
    repeats(
      entries
        .filter(({ name }) => pageFiles.has(name))
        .map((entry) => [entry, valueAt(entry.data, ['meta']) ? ['meta', field] : [field]]),
      `Search engines need a different ${field} for each page.`,
    ),
  );
  return [...ids, ...meta];
});
