import type { ApiEntry, Field } from '@sveltia/cms';
import { isPlainObject } from '../content/values.ts';
import { listSubfields } from './controls.ts';
import type { Document } from './documents.ts';
import { fromFile, SOURCE } from './file-format.ts';
import { toFields, isSame, type Fields } from './values.ts';

/** An entry's values in each language that has it. A file for all languages is under the first. */
export type Draft = Record<string, Fields>;

/** What is picked or counted is the same in every language, unlike what is written. */
export function isFact(field: Field): boolean {
  const { widget } = 'field' in field ? (field.field as Field) : field;
  return !['string', 'text', 'prose', 'object', 'list'].includes(widget ?? 'string');
}

/** Sveltia marks the entries of a list with fields of its own. */
const withoutMarks = (values: Fields): Fields =>
  JSON.parse(JSON.stringify(values), (key, value: unknown) =>
    key.startsWith('__sc_') ? undefined : value,
  ) as Fields;

/** An empty field may be null, an empty text or an empty list. */
const getValues = (value: unknown): unknown[] => [value || []].flat();

/** A fact follows the first language's, unless the two differed or it has been edited too. */
function withFacts(document: Document, own: Fields, first: Fields): Fields {
  const [ownBefore, firstBefore] = [own, first].map(
    ({ [SOURCE]: source }) =>
      fromFile(document, String(source ?? '')) ?? toFields(document.control.show(undefined)),
  ) as [Fields, Fields];
  const followers = listSubfields(document.control)
    .filter(isFact)
    .map(({ name }) => name)
    .filter((name) => isSame(getValues(own[name]), getValues(ownBefore[name])))
    .filter((name) => isSame(ownBefore[name], firstBefore[name]));
  return { ...own, ...Object.fromEntries(followers.map((name) => [name, first[name]])) };
}

/** `code` is the language of the entry's `data`. */
export function toDraft(document: Document, entry: ApiEntry, code: string, first: string): Draft {
  const others = Object.entries(entry.i18n).map(([other, { data }]) => [other, data]);
  const draft: Draft = Object.fromEntries(
    [[code, entry.data], ...others].flatMap(([each, data]) =>
      isPlainObject(data) ? [[each, withoutMarks(data)]] : [],
    ),
  );
  const { [first]: facts } = draft;
  if (!document.kind || !facts) return draft;
  return Object.fromEntries(
    Object.entries(draft).map(([each, own]) => [each, withFacts(document, own, facts)]),
  );
}
