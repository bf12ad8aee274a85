import type { PageAddress } from '../../../schemas/content/page.ts';
import { DEDICATED_SERVICES } from '../designed-pages.ts';
import type { Folder } from '../read/folder.ts';
import { faultAt, idsIn, textAt, valueAt, type Source } from '../read/source.ts';
import type { Fault, Path } from './faults.ts';
import { lostWords } from './lost-words.ts';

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

function repeatedMeta(sources: Source[], field: string): Fault[] {
  const places = sources.map((source): Place => [
    source,
    valueAt(source.data, ['meta']) ? ['meta', field] : [field],
  ]);
  return repeats(places, `Search engines need a different ${field} for each page.`);
}

function missingPreferences(policy: Source | undefined): Fault[] {
  const ids = idsIn(policy?.data, ['sections']);
  if (!policy || !ids || ids.includes('privacy-preferences')) return [];
  const message =
    'Keep a section with the id "privacy-preferences": visitors change their consent there.';
  return [faultAt(policy, ['sections'], message)];
}

/** A page's file that is left without the file that it needs. */
function orphans({ names, sources }: Folder): Fault[] {
  return DEDICATED_SERVICES.flatMap((id) => {
    const source = sources.get(`pages/${id}`);
    if (!source || names.has(`services/${id}`)) return [];
    return faultAt(
      source,
      [],
      `This is the page of services/${id}.yaml, which is gone. Delete this file too.`,
    );
  });
}

/** The faults that no single field shows. */
export function crossCheck(folder: Folder, pages: PageAddress[]): Fault[] {
  const { sources } = folder;
  const pageSources = [
    ...new Set(pages.flatMap(({ files: [file = ''] }) => sources.get(file) ?? [])),
  ];
  return [
    ...repeatedIds(sources.get('categories'), []),
    ...repeatedIds(sources.get('questions'), []),
    ...pageSources.flatMap((source) => repeatedIds(source, ['sections'])),
    ...repeatedMeta(pageSources, 'title'),
    ...repeatedMeta(pageSources, 'description'),
    ...missingPreferences(sources.get('pages/privacy-policy')),
    ...orphans(folder),
    ...lostWords(folder),
  ];
}
