import {
  fillPath,
  findEntryFile,
  type EntryFile,
  type ContentType,
} from '../fields/content-types.ts';
import { openEntry, type Forms, type Texts } from '../files/entry-forms.ts';
import { parseFile } from '../files/file-text.ts';
import { readText, type Repository, type Snapshot } from '../repository/repository.ts';
import type { Fields } from '../values.ts';

/** Sveltia parses all files in one burst after each download. A pause this long ends a burst. */
const BURST_END = 200;

export const readTexts = (snapshot: Snapshot | undefined, type: ContentType, slug: string): Texts =>
  Object.fromEntries(
    type.languages.map((code) => [code, readText(snapshot, fillPath(type.path, code, slug))]),
  );

function createFinder(snapshot: Snapshot | undefined, types: ContentType[]) {
  const byText = new Map<string, EntryFile[]>();
  for (const path of snapshot?.files.keys() ?? []) {
    const file = findEntryFile(types, path);
    const key = `${file?.type.name} ${readText(snapshot, path)}`;
    if (file?.type.languages.includes(file.code))
      byText.set(key, [...(byText.get(key) ?? []), file]);
  }
  const opened = new Map<string, Forms>();

  return (type: ContentType, text: string): Fields | undefined => {
    // Files with the same text take turns, since Sveltia parses them in the order of their paths.
    const files = byText.get(`${type.name} ${text}`) ?? [];
    const file = files.shift();
    if (!file) throw new Error(`${type.label}: a file changed while it was read. Reload the page.`);
    files.push(file);
    const key = `${type.name} ${file.slug}`;
    const forms =
      opened.get(key) ?? openEntry(type, file.slug, readTexts(snapshot, type, file.slug));
    opened.set(key, forms);
    // A YAML file that cannot be read throws its reason. Markdown without a title is just no entry.
    if (!forms[file.code] && type.kind?.format !== 'markdown') parseFile(type, text);
    return forms[file.code];
  };
}

/**
 * Sveltia's `fromFile`. It is given a text and no path, but a form has to line up with the entry's
 * other languages. So the text is looked up in the repository.
 */
export function createEntryReader(repository: Repository, types: ContentType[]) {
  let finder: Promise<ReturnType<typeof createFinder>> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  return async (type: ContentType, text: string): Promise<Fields | undefined> => {
    clearTimeout(timer);
    finder ??= repository
      .refresh()
      .catch(repository.getSnapshot)
      .then((snapshot) => createFinder(snapshot, types));
    const find = await finder;
    clearTimeout(timer);
    timer = setTimeout(() => (finder = undefined), BURST_END);
    return find(type, text);
  };
}
