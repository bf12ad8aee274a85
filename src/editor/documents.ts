import * as z from 'zod';
import type { Kind } from '../content/kinds/kind.ts';
import { KINDS } from '../content/kinds/kinds.ts';
import { SINGLE_FILES } from '../content/kinds/single-files.ts';
import { parseYaml } from '../content/load/yaml.ts';
import { unwrapSchema, getMeta, mergeDefaults } from '../content/schema-tree.ts';
import { confirmedFile } from '../schemas/content/confirmed.ts';
import { siteFile } from '../schemas/content/site.ts';
import { BUILT_IN } from './built-in.ts';
import { buildControl, isWording, type Control } from './controls.ts';
import { getLabel } from './labels.ts';
import { DATA, type Setup } from './setup.ts';

/** A single file or a kind of content, as the editor offers it. */
export interface Document {
  /** Of the collection, or of the file within it. It names the file format too. */
  name: string;
  collection: string;
  label: string;
  /** From the repository's root, with `{{locale}}` and `{{slug}}` for what varies. */
  path: string;
  schema: z.ZodType;
  /** The control of the whole file. A file that is a list has it in the field `items`. */
  control: Control;
  isList: boolean;
  kind?: Kind;
  /** The page that the preview shows. */
  address?: string;
}

type Basis = Pick<Setup, 'languages' | 'isMigrated'>;

export function listDocuments({ languages, isMigrated }: Basis): Document[] {
  const [first] = languages.all;
  const words = (file: string): unknown => parseYaml('', BUILT_IN[`${file}.yaml`] ?? '').data;

  function described(name: string, whole: z.ZodType, defaults?: unknown) {
    const schema = whole instanceof z.ZodOptional ? (whole.unwrap() as z.ZodType) : whole;
    const isList = unwrapSchema(schema).some((layer) => layer instanceof z.ZodArray);
    const root = isList ? z.object({ items: schema }) : schema;
    const control = buildControl(root, { name, languages: languages.all, defaults });
    return { name, label: getLabel(name, getMeta(whole), 'file'), schema, control, isList };
  }

  const kinds = Object.entries(KINDS).map(([name, kind]: [string, Kind]) => ({
    ...described(name, kind.schema),
    collection: name,
    path: `${DATA}/{{locale}}/${kind.folder}/{{slug}}.${kind.format === 'yaml' ? 'yaml' : 'md'}`,
    address: `${kind.path}/{{slug}}`,
    kind,
  }));
  const singles = [...SINGLE_FILES].map(([file, { schema, path, isServiceDesign }]) => {
    const id = file.replace('pages/', '');
    const statements = isMigrated ? words(`migrate/${first}/${file}`) : undefined;
    const defaults = mergeDefaults(words(`defaults/${first}/${file}`), statements);
    const isPage = path || isServiceDesign;
    const others = isWording(schema, defaults) || id !== file ? 'wording' : 'settings';
    return {
      ...described(id, schema, defaults),
      // A page may have the name of a kind, and the preview is registered by name.
      name: file.replace('/', '-'),
      collection: isPage ? 'pages' : others,
      path: `${DATA}/{{locale}}/${file}.yaml`,
      address: isServiceDesign ? `${KINDS.services.path}/${id}` : path,
    };
  });
  const shared = (name: string, schema: z.ZodType, address?: string): Document => ({
    ...described(name, schema),
    collection: 'settings',
    path: `${DATA}/${name}.yaml`,
    address,
  });
  return [shared('site', siteFile, '/'), shared('confirmed', confirmedFile), ...kinds, ...singles];
}

export const fillPath = (pattern: string, code: string, slug: string): string =>
  pattern.replace('{{locale}}', code).replace('{{slug}}', slug);

/** The document that a file of the repository belongs to. */
export function documentAt(
  documents: Document[],
  file: string,
): { document: Document; code?: string; slug?: string } | undefined {
  for (const document of documents) {
    const pattern = fillPath(document.path, '(?<code>[a-z]{2})', '(?<slug>[^/]+)');
    const match = new RegExp(`^${pattern}$`).exec(file);
    if (match) return { document, ...match.groups };
  }
  return undefined;
}
