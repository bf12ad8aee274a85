import { ZodDefault } from 'zod';
import { isTrue } from '../../schemas/content/fields.ts';
import { CURRENT_FORMAT } from '../../schemas/content/site.ts';
import { createCache } from '../cache.ts';
import { defineProblem, findingAt } from '../findings.ts';
import type { Input } from '../input.ts';
import type { EntryType } from '../kinds/entry-types.ts';
import { readBuiltIn } from '../load/read-file.ts';
import type { ContentFolder, SourceFile } from '../load/source.ts';
import { childSchema, mergeDefaults } from '../schema-tree.ts';
import {
  isRecord,
  listChildren,
  listStrings,
  omitPaths,
  setValues,
  textAt,
  valueAt,
  type Path,
} from '../values.ts';
import { correctSample } from './corrections.ts';
import { upgradePolicy, type PolicyContext } from './privacy-policy.ts';
import { upgradeTeam } from './team.ts';

/** The fields that format 3 removed, by file name. */
const RETIRED: Record<string, Path[]> = { 'pages/contact': [['form', 'starters']] };

/** The fields that format 3 moved, by file name. */
const MOVED: Record<string, { from: Path; to: Path }[]> = {
  'pages/contact': [{ from: ['form', 'starters', 'samples'], to: ['form', 'mail', 'samples'] }],
};

const untranslated = defineProblem<{ text: string }>(
  'untranslated-default',
  ({ text }) => `This shows in English: "${text}". Add the field, translated.`,
  ({ text }) => `This shows in English: "${text}". Fill it in, translated.`,
);

function upgradeToFormat3(source: SourceFile, input: Input): SourceFile {
  // Format 2 supplied these statements where a folder lacked them, so they are never reworded.
  const statements = readBuiltIn(input, `migrate/${source.code}/${source.name}`);
  let data = mergeDefaults(source.data, statements, source.schema);
  for (const { from, to } of MOVED[source.name] ?? []) {
    const moved = to.reduceRight((inner, key) => ({ [key]: inner }), valueAt(data, from));
    if (valueAt(data, from)) data = mergeDefaults(data, moved);
  }
  return correctSample({ ...source, data: omitPaths(data, RETIRED[source.name] ?? []) }, input);
}

/** A language with no built-in defaults lacks the labels of newer formats, so use the English ones. */
function addNewDefaults(source: SourceFile, input: Input, folders: string[]): SourceFile {
  if (input.builtIn(`defaults/${source.code}/ui.yaml`)) return source;
  // Skip fields with a schema default: an empty list of synonyms is better than an English one.
  const readNeeded = (folder: string): object =>
    Object.fromEntries(
      listChildren(readBuiltIn(input, `${folder}/en/${source.name}`)).filter(
        ([name]) => !(childSchema(source.schema, name) instanceof ZodDefault),
      ),
    );
  const data = folders.reduce(
    (own, folder) => mergeDefaults(own, readNeeded(folder), source.schema),
    source.data,
  );
  const findings = listStrings(data)
    .filter(([path]) => valueAt(source.data, path) === undefined)
    .map(([path, text]) => findingAt(source, { path }, untranslated({ text }), 'blocker'));
  return { ...source, data, findings: [...source.findings, ...findings] };
}

function readPolicyContext({ files, input }: ContentFolder, code?: string): PolicyContext {
  const read = (wanted: EntryType, language = code): unknown =>
    files.find((file) => file.type === wanted && file.code === language)?.data;
  const isLive = (wanted: EntryType): boolean =>
    Boolean(valueAt(read(wanted), ['form'])) &&
    !files.some(({ type, data }) => type === wanted && isTrue(valueAt(data, ['draft'])));
  const consent = mergeDefaults(read('consent'), readBuiltIn(input, `defaults/${code}/consent`));
  return {
    analyticsTitle: textAt(consent, ['dialog', 'categories', 'analytics', 'title']),
    forms: (['applications', 'quotes'] as const).filter((form) =>
      isLive(form === 'quotes' ? 'pages/quote' : 'pages/careers'),
    ),
  };
}

const cached = createCache<SourceFile>();

/** The second stage: a folder of an earlier format as today's. Formats 1 and 2 name no `format`. */
export function migrate(folder: ContentFolder): ContentFolder {
  const { input, settings } = folder;
  const format = textAt(settings.data, ['format']);
  if (format !== undefined && format !== '3') return folder;

  function upgrade(source: SourceFile, policy?: PolicyContext): SourceFile {
    const file = format
      ? addNewDefaults(source, input, ['defaults'])
      : addNewDefaults(upgradeToFormat3(source, input), input, ['defaults', 'migrate']);
    if (policy) return upgradePolicy(file, policy);
    return file.type === 'pages/team' ? upgradeTeam(file) : file;
  }
  return {
    ...folder,
    settings: {
      ...settings,
      data: setValues(settings.data, [{ at: ['format'], value: CURRENT_FORMAT }]),
    },
    files: folder.files.map((file) => {
      if (!isRecord(file.data)) return file;
      const isPolicy = file.type === 'pages/privacy-policy';
      const policy = isPolicy ? readPolicyContext(folder, file.code) : undefined;
      return cached(file.data, JSON.stringify([format, policy]), () => upgrade(file, policy));
    }),
  };
}
