import { ZodDefault } from 'zod';
import { CURRENT_FORMAT } from '../../schemas/content/site.ts';
import { findingAt } from '../findings.ts';
import type { Input } from '../input.ts';
import { readBuiltIn } from '../load/read-file.ts';
import type { Folder, Source } from '../load/source.ts';
import { childSchema, mergeDefaults } from '../schema-tree.ts';
import { listChildren, isRecord, textAt, listStrings, valueAt, type Path } from '../values.ts';
import { corrected, correctionFindings, correctionsIn, type Corrections } from './corrections.ts';

/** The fields that the site no longer reads, by the name of their file. */
const RETIRED: Record<string, Path[]> = { 'pages/contact': [['form', 'starters']] };

/** The texts that have another place in their file, by its name. */
const MOVED: Record<string, { from: Path; to: Path }[]> = {
  'pages/contact': [{ from: ['form', 'starters', 'samples'], to: ['form', 'mail', 'samples'] }],
};

function upgrade(source: Source, input: Input, corrections: Corrections = []): Source {
  // Format 2 supplied these statements where a folder lacked them, so they are never reworded.
  const statements = readBuiltIn(input, `migrate/${source.code}/${source.name}`);
  let data = mergeDefaults(source.data, statements, source.schema);
  for (const { from, to } of MOVED[source.name] ?? []) {
    const moved = to.reduceRight((inner, key) => ({ [key]: inner }), valueAt(data, from));
    if (valueAt(data, from)) data = mergeDefaults(data, moved);
  }
  // This makes a copy, so the retired fields are not deleted from the stage's input.
  if (isRecord(data)) data = corrected(data, corrections);
  for (const path of RETIRED[source.name] ?? []) {
    const parent = valueAt(data, path.slice(0, -1));
    if (isRecord(parent)) Reflect.deleteProperty(parent, path.at(-1) ?? '');
  }
  const findings = [...source.findings, ...correctionFindings(source, corrections)];
  return { ...source, data, findings };
}

/** A language without default words cannot have those that were added since. They show in English. */
function withNewWords(source: Source, input: Input): Source {
  if (input.builtIn(`defaults/${source.code}/ui.yaml`)) return source;
  // A list that may be empty, such as the search's synonyms, is better so than in English.
  const needed = (folder: string): object =>
    Object.fromEntries(
      listChildren(readBuiltIn(input, `${folder}/en/${source.name}`)).filter(
        ([name]) => !(childSchema(source.schema, name) instanceof ZodDefault),
      ),
    );
  const data = ['defaults', 'migrate'].reduce(
    (own, folder) => mergeDefaults(own, needed(folder), source.schema),
    source.data,
  );
  const untranslated = listStrings(data)
    .filter(([path]) => valueAt(source.data, path) === undefined)
    .map(([path, text]) => {
      const message = `This shows in English: "${text}". Add the field, translated.`;
      return findingAt(source, { path }, message, 'blocker');
    });
  return { ...source, data, findings: [...source.findings, ...untranslated] };
}

/** The second stage: a folder of format 1 or 2, which name no `format`, as today's. */
export function migrate(folder: Folder): Folder {
  if (textAt(folder.settings.data, ['format']) === CURRENT_FORMAT) return folder;
  const { input, languages, files } = folder;
  const corrections = new Map<unknown, Corrections>(
    languages.map(({ code }) => [code, correctionsIn(input, code)]),
  );
  return {
    ...folder,
    files: files.map((file) =>
      file.data ? withNewWords(upgrade(file, input, corrections.get(file.code)), input) : file,
    ),
  };
}
