import * as z from 'zod';
import type { Kind } from '../../content/kinds/kind.ts';
import { KINDS } from '../../content/kinds/kinds.ts';
import { SINGLE_FILES } from '../../content/kinds/single-files.ts';
import { parseYaml } from '../../content/load/yaml.ts';
import { upgradeTeamData } from '../../content/migrate/team.ts';
import { getMeta, mergeDefaults } from '../../content/schema-tree.ts';
import { confirmedFile } from '../../schemas/content/confirmed.ts';
import { siteFile } from '../../schemas/content/site.ts';
import { BUILT_IN } from '../built-in.ts';
import { DATA, type Setup } from '../setup.ts';
import { bindField } from './bind-field.ts';
import type { FieldBinding } from './field-config.ts';
import { getLabel } from './labels.ts';
import { addStartingWords } from './starting-words.ts';
import { findLayers, isWording } from './schema-shape.ts';

/** What one form edits: a single file such as the home page, or any entry of a kind. */
export interface ContentType {
  /** Names the collection, or the file within it, and also its file format and preview. */
  name: string;
  collection: string;
  label: string;
  /** From the repository's root, with `{{locale}}` and `{{slug}}` for what varies. */
  path: string;
  /** The languages that can have a file. A file for all languages counts as the first's. */
  languages: string[];
  /** Binds the whole file. A file that is a list has it in the field `items`. */
  binding: FieldBinding;
  isList: boolean;
  /** Completes a page, or each section, that the file lacked `before`. */
  addStartingWords: (code: string, data: unknown, before?: unknown) => unknown;
  kind?: Kind;
  /** Turns the data of an older format into today's, where the two differ in shape. */
  upgrade?: (data: unknown) => unknown;
  /** The page that the preview shows. */
  address?: string;
}

export function listContentTypes(
  setup: Pick<Setup, 'languages' | 'needsLegacyStatements' | 'startingWords'>,
): ContentType[] {
  const languages = setup.languages.all;
  const [first] = languages;
  const readWords = (file: string): unknown => parseYaml('', BUILT_IN[`${file}.yaml`] ?? '').data;

  function bindFile(name: string, whole: z.ZodType, defaults?: unknown, file = name) {
    const schema = whole instanceof z.ZodOptional ? (whole.unwrap() as z.ZodType) : whole;
    const isList = findLayers(schema, z.ZodArray).length > 0;
    const root = isList ? z.object({ items: schema }) : schema;
    const getWords = (code = first): unknown => setup.startingWords?.[String(code)]?.[file];
    const binding = bindField(root, { name, languages, defaults, startingWords: getWords() });
    const addWords: ContentType['addStartingWords'] = (code, data, before) =>
      addStartingWords(data, getWords(code), before, root);
    const label = getLabel(name, getMeta(whole), 'file');
    return { name, label, languages, binding, isList, addStartingWords: addWords };
  }

  const kinds = Object.entries(KINDS).map(([name, kind]: [string, Kind]) => ({
    ...bindFile(name, kind.schema),
    collection: name,
    path: `${DATA}/{{locale}}/${kind.folder}/{{slug}}.${kind.format === 'yaml' ? 'yaml' : 'md'}`,
    address: `${kind.path}/{{slug}}`,
    kind,
  }));
  const singles = [...SINGLE_FILES].map(([file, { schema, path, isServiceDesign }]) => {
    const id = file.replace('pages/', '');
    const statements = setup.needsLegacyStatements
      ? readWords(`migrate/${first}/${file}`)
      : undefined;
    const defaults = mergeDefaults(readWords(`defaults/${first}/${file}`), statements);
    const others = isWording(schema, defaults) || id !== file ? 'wording' : 'settings';
    return {
      ...bindFile(id, schema, defaults, file),
      // A page may have the name of a kind, and names must be unique.
      name: file.replace('/', '-'),
      collection: path || isServiceDesign ? 'pages' : others,
      path: `${DATA}/{{locale}}/${file}.yaml`,
      upgrade: file === 'pages/team' ? upgradeTeamData : undefined,
      address: isServiceDesign ? `${KINDS.services.path}/${id}` : path,
    };
  });
  const shared = (name: string, schema: z.ZodType, address?: string): ContentType => ({
    ...bindFile(name, schema),
    languages: languages.slice(0, 1),
    collection: 'settings',
    path: `${DATA}/${name}.yaml`,
    address,
  });
  return [shared('site', siteFile, '/'), shared('confirmed', confirmedFile), ...kinds, ...singles];
}

export const fillPath = (pattern: string, code: string, slug: string): string =>
  pattern.replace('{{locale}}', code).replace('{{slug}}', slug);

export const isLocalised = ({ path }: ContentType): boolean => path.includes('{{locale}}');

/** One language's file of an entry. A single file's slug is its type's name. */
export interface EntryFile {
  type: ContentType;
  code: string;
  slug: string;
}

/** The entry that a file of the repository belongs to. */
export function findEntryFile(types: ContentType[], path: string): EntryFile | undefined {
  for (const type of types) {
    const pattern = fillPath(type.path, '(?<code>[a-z]{2})', '(?<slug>[^/]+)');
    const match = new RegExp(`^${pattern}$`).exec(path);
    if (match) return { type, code: type.languages[0] ?? '', slug: type.name, ...match.groups };
  }
  return undefined;
}
