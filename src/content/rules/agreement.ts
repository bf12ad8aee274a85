import * as z from 'zod';
import { defineProblem, findingAt, type Finding, type Problem } from '../findings.ts';
import type { ResolvedEntry } from '../resolve/resolve-entry.ts';
import { childSchema, getMeta, unwrapSchema, type Schema } from '../schema-tree.ts';
import { isPlainObject, isRecord, listChildren, valueAt, type Path } from '../values.ts';
import type { Rule } from './rule.ts';

/** A translation may differ in these on purpose, and the select stage compares dates. */
const OWN_TO_A_LANGUAGE = ['draft', 'date', 'sample', 'slug'];

/** Names, numbers and short labels are often the same in two languages. */
const LONG_TEXT = /(\p{L}{2,}\P{L}+){11}/u;

const languagesDiffer = defineProblem<{ here: string; there: string; file: string }>(
  'languages-differ',
  ({ here, there, file }) =>
    `This says ${here}, but ${file} says ${there}. Make them agree, unless you mean both.`,
  ({ here, there }) =>
    `This says ${here}, but the first language says ${there}. Make them agree, unless you mean both.`,
);

const untranslatedText = defineProblem<{ file: string }>(
  'untranslated-text',
  ({ file }) => `This text is the same in ${file}. Translate it, unless you mean both.`,
  'This text is the same in the first language. Translate it, unless you mean both.',
);

/** Whether a field must match across languages: ids, choices, numbers and references, but not prose. */
function isFact(schema: Schema, key?: PropertyKey): boolean {
  const { refersTo, control, isShared } = getMeta(schema);
  const isChoice = unwrapSchema(schema).some(
    (layer) =>
      layer instanceof z.ZodEnum || layer instanceof z.ZodLiteral || layer instanceof z.ZodNumber,
  );
  return (
    key === 'id' ||
    isChoice ||
    Boolean(control ?? isShared) ||
    (Boolean(refersTo) && refersTo !== 'markdown')
  );
}

const show = (fact: unknown): string => [fact ?? []].flat().join(', ') || 'nothing';

type Difference = [path: Path, here: string, there: string];

function compare(
  own: unknown,
  first: unknown,
  schema: Schema | undefined,
  path: Path,
): Difference[] {
  const key = path.at(-1);
  if (!schema || OWN_TO_A_LANGUAGE.includes(String(key))) return [];
  const differ = (here: string, there: string): Difference[] =>
    here === there ? [] : [[path, here, there]];
  const item = Array.isArray(own) || Array.isArray(first) ? childSchema(schema, 0) : undefined;
  if (isFact(item ?? schema, key)) return differ(show(own), show(first));

  if (item) {
    // A visitor's choice is kept by its place among the options. Paragraphs and keywords may differ.
    const isStructure = key === 'options' || [own, first].flat().some(isRecord);
    const [here = '', there = ''] = [own, first].map(
      (list) => `${listChildren(list).length} ${key === 'options' ? key : 'entries'}`,
    );
    if (!isStructure || here !== there) return isStructure ? differ(here, there) : [];
  } else if (isPlainObject(own) !== isPlainObject(first)) {
    const describe = (value: unknown): string => (value ? 'that the section is shown' : 'nothing');
    return differ(describe(own), describe(first));
  }
  const keys = new Set([own, first].flatMap(listChildren).map(([each]) => each));
  return [...keys].flatMap((each) =>
    compare(valueAt(own, [each]), valueAt(first, [each]), childSchema(schema, each), [
      ...path,
      each,
    ]),
  );
}

function findDifferences(entry: ResolvedEntry, original: ResolvedEntry): Finding[] {
  const file = `${original.code}/${original.name}${original.name.endsWith('.md') ? '' : '.yaml'}`;
  const warn = (place: { path: Path; line?: number }, problem: Problem) =>
    findingAt(entry, place, problem, 'warning');
  const originals = new Set(original.texts.map(({ text }) => text));
  const copies = entry.texts.filter(
    ({ text, refersTo }) => !refersTo && originals.has(text) && LONG_TEXT.test(text),
  );
  return [
    ...compare(entry.parsed, original.parsed, entry.schema, []).map(([path, here, there]) =>
      warn({ path }, languagesDiffer({ here, there, file })),
    ),
    // An entry that was copied whole would otherwise fill the list.
    ...copies.slice(0, 1).map((copy) => warn(copy, untranslatedText({ file }))),
  ];
}

/** Where a language differs from the first in anything but its words, or has the same words. */
export const agreement: Rule = ({ locales: [first, ...others] }) => {
  const originals = new Map(first?.entries.map((entry) => [entry.name, entry]));
  return others
    .flatMap(({ entries }) => entries)
    .flatMap((entry) => {
      const original = originals.get(entry.name);
      return entry.parsed && original?.parsed ? findDifferences(entry, original) : [];
    });
};
