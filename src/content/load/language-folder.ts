import { slug } from '../../schemas/content/fields.ts';
import { findingIn, type Finding } from '../findings.ts';
import type { InputFile } from '../input.ts';
import type { EntryType } from '../kinds/entry-types.ts';
import type { Kind } from '../kinds/kind.ts';
import { SINGLE_FILES } from '../kinds/single-files.ts';
import { slugify } from '../slug.ts';
import { decode } from './decode.ts';
import { hasFrontMatter, parseFrontMatter } from './front-matter.ts';
import { badFileName, duplicateFile, notAPage, unknownFile } from './problems.ts';
import { MAX_BYTES, readFile } from './read-file.ts';
import { createEmptyFile, type SourceFile } from './source.ts';

const EXTENSIONS = { yaml: /\.ya?ml$/i, markdown: /\.(md|markdown)$/i };

/** Also with the .txt that Notepad adds. */
export const LIKE_YAML = /\.ya?ml\b/i;

const getBaseName = (path: string): string => path.replace(/.*\//, '');

function readKindFile(file: string, path: string, input: InputFile, [type, kind]: [string, Kind]) {
  const isMarkdown = kind.format === 'markdown';
  const extension = EXTENSIONS[kind.format];
  const skipped = findingIn(file, notAPage(), 'warning');
  if (isMarkdown && !extension.test(path)) return skipped;
  const parsed = readFile(file, input, isMarkdown ? parseFrontMatter : undefined);
  const isNote = () => input.size <= MAX_BYTES && !hasFrontMatter(decode(input.read()));
  if (isMarkdown && !parsed.data && isNote()) return skipped;

  const id = path.slice(kind.folder.length + 1).replace(extension, '');
  const name = `${kind.folder}/${id}${isMarkdown ? '.md' : ''}`;
  const source = { ...parsed, type: type as EntryType, name, id, kind, schema: kind.schema };
  if (extension.test(path) && slug.safeParse(id).success) return source;

  const tidy = slugify(getBaseName(id).replace(/\.(ya?ml|md|txt)\b.*/i, '')) || 'new-page';
  const problem = badFileName({ name: `${kind.folder}/${tidy}.${isMarkdown ? 'md' : 'yaml'}` });
  return { ...source, findings: [findingIn(file, problem)] };
}

const describeSingle = (name: string) => ({ type: name as EntryType, name, id: getBaseName(name) });

type Kinds = Record<string, Kind>;

function readOne(dir: string, path: string, input: InputFile, kinds: Kinds) {
  const file = `${dir}/${path}`;
  const name = path.replace(EXTENSIONS.yaml, '');
  const single = name !== path && SINGLE_FILES.get(name);
  if (single) return { ...readFile(file, input), ...describeSingle(name), schema: single.schema };

  const kind = Object.entries(kinds).find(([, { folder }]) => path.startsWith(`${folder}/`));
  if (LIKE_YAML.test(path) && kind?.[1].format !== 'yaml')
    return findingIn(file, unknownFile({ known: [...SINGLE_FILES.keys()] }));
  return kind && readKindFile(file, path, input, kind);
}

/** Reads a language's files. A required file that is missing is included, marked `isAbsent`. */
export function readLanguageFolder(dir: string, inputs: [string, InputFile][], kinds: Kinds) {
  const files = new Map<string, SourceFile>();
  const findings: Finding[] = [];

  for (const read of inputs.flatMap((input) => readOne(dir, ...input, kinds) ?? [])) {
    if ('severity' in read) findings.push(read);
    else if (!files.has(read.name)) files.set(read.name, read);
    else findings.push(findingIn(read.file, duplicateFile({ name: read.name })));
  }
  for (const [name, { schema }] of SINGLE_FILES) {
    if (files.has(name) || schema.safeParse(undefined).success) continue;
    const absent = { ...createEmptyFile(`${dir}/${name}.yaml`), data: {}, isAbsent: true };
    files.set(name, { ...absent, ...describeSingle(name), schema });
  }
  return { files: [...files.values()], findings };
}
