import type { Fault, Path } from './faults.ts';
import { SERVICES } from '../read/folder.ts';
import { DOCUMENT_PAGES, idsIn } from './references.ts';
import { PAGES } from '../read/registry.ts';
import { faultAt, textAt, valueAt, type Source } from '../read/source.ts';

type Sources = Map<string, Source>;
type Place = [source: Source, path: Path];

function repeats(places: Place[], advice: string): Fault[] {
  const firsts = new Map<string, Place>();
  return places.flatMap(([source, path]) => {
    const value = textAt(source.data, path)?.trim().toLowerCase();
    if (value === undefined) return [];
    const first = firsts.get(value);
    if (first) {
      return faultAt(
        source,
        path,
        `The same stands at ${first[0].file}:${first[0].lineOf(first[1])}. ${advice}`,
      );
    }
    firsts.set(value, [source, path]);
    return [];
  });
}

function repeatedIds(source: Source | undefined, path: Path): Fault[] {
  const entries = valueAt(source?.data, path);
  if (!source || !Array.isArray(entries)) return [];
  const places = entries.map((_, index): Place => [source, [...path, index, 'id']]);
  return repeats(places, 'Give each entry an id of its own.');
}

function repeatedMeta(sources: Sources, field: string): Fault[] {
  const places = [...sources].map(([name, source]): Place => [
    source,
    name.startsWith(SERVICES) ? [field] : ['meta', field],
  ]);
  return repeats(places, `Search engines need a different ${field} for each page.`);
}

function missingPreferences(policy: Source | undefined): Fault[] {
  const ids = idsIn(policy, ['sections']);
  if (!policy || !ids || ids.includes('privacy-preferences')) return [];
  const message =
    'Keep a section with the id "privacy-preferences": visitors change their consent there.';
  return [faultAt(policy, ['sections'], message)];
}

/** The faults that no single field shows. */
export function crossCheck(sources: Sources): Fault[] {
  return [
    ...repeatedIds(sources.get('en/categories'), []),
    ...repeatedIds(sources.get('en/questions'), []),
    ...DOCUMENT_PAGES.flatMap((page) => repeatedIds(sources.get(PAGES + page), ['sections'])),
    ...repeatedMeta(sources, 'title'),
    ...repeatedMeta(sources, 'description'),
    ...missingPreferences(sources.get(`${PAGES}privacy-policy`)),
  ];
}
