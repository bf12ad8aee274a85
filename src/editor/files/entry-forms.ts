import type { ContentType } from '../fields/content-types.ts';
import { isSame, toFields, type Fields } from '../values.ts';
import { alignLanguages } from './align-languages.ts';
import { parseFile, patchFile, tryParseFile } from './file-text.ts';
import { merge, type Conflict } from './merge.ts';

/** An entry's form values, by language. */
export type Forms = Record<string, Fields>;

/** An entry's files, by language. */
export type Texts = Record<string, string | undefined>;

/** Sveltia gives a file format only the values, so a form carries its origin in this field. */
export const ORIGIN = '_origin';

/** The files that a form was made from. It outlives a reload, as a part of Sveltia's backup. */
export interface Origin {
  slug: string;
  code: string;
  texts: Texts;
}

export const readOrigin = (form?: Fields): Origin | undefined =>
  form?.[ORIGIN] ? (JSON.parse(String(form[ORIGIN])) as Origin) : undefined;

/** A form for each language whose file can be read. */
export function openEntry(type: ContentType, slug: string, texts: Texts): Forms {
  const files = type.languages.flatMap((code) => {
    const data = tryParseFile(type, texts[code]);
    return data ? { code, form: type.binding.toForm(data) } : [];
  });
  const aligned = alignLanguages(
    type.binding.config,
    files.map(({ form }) => form),
  );
  return Object.fromEntries(
    files.map(({ code }, index) => {
      const origin: Origin = { slug, code, texts };
      return [code, { ...toFields(aligned[index]), [ORIGIN]: JSON.stringify(origin) }];
    }),
  );
}

/** The form as it was before any edit, if its language had a file. */
export function reopenForm(type: ContentType, code: string, form?: Fields): Fields | undefined {
  const origin = readOrigin(form);
  return origin && openEntry(type, origin.slug, origin.texts)[code];
}

/** The data of the file that the form was made from, with the form's edits. */
export function applyEdits(type: ContentType, code: string, form: Fields): Fields {
  const { toFile } = type.binding;
  const [before, text] = [reopenForm(type, code, form), readOrigin(form)?.texts[code]];
  if (!before || text === undefined)
    return toFields(type.addStartingWords(code, toFile(form) ?? {}));
  // Only differences are applied, so what the form cannot show stays as the file has it.
  const [unedited, edited] = [before, form].map((each) => toFile(each) ?? {});
  const original = parseFile(type, text);
  return toFields(type.addStartingWords(code, merge(unedited, edited, original).value, original));
}

/** Applies a form's edits to `current`: its file as it is now, which others may have changed. */
export function rebaseEdits(
  type: ContentType,
  code: string,
  form: Fields,
  current: string | undefined,
): { text: string; conflicts: Conflict[] } {
  const original = readOrigin(form)?.texts[code];
  const mine = applyEdits(type, code, form);
  if (current === undefined) {
    const conflicts = original === undefined ? [] : [{ path: [], mine, theirs: undefined }];
    return { text: patchFile(type, original ?? '', mine), conflicts };
  }
  const theirs = parseFile(type, current);
  const { value, conflicts } = merge(tryParseFile(type, original), mine, theirs);
  const text = isSame(value, theirs) ? current : patchFile(type, current, toFields(value));
  return { text, conflicts };
}
