import { slug } from '../../schemas/content/fields.ts';
import { findingIn, type Finding } from '../findings.ts';
import type { InputFile } from '../input.ts';
import type { Kind } from '../kinds/kind.ts';
import { SINGLE_FILES } from '../kinds/single-files.ts';
import { slugify } from '../slug.ts';
import { decode } from './decode.ts';
import { hasFrontMatter, parseFrontMatter } from './front-matter.ts';
import { MAX_BYTES, readFile } from './read-file.ts';
import { createEmptyFile, type Source } from './source.ts';

const EXTENSIONS = { yaml: /\.ya?ml$/i, markdown: /\.(md|markdown)$/i };

/** Also with the .txt that Notepad adds. */
export const LIKE_YAML = /\.ya?ml\b/i;

export const notRead = (known: string[]): string =>
  `The site does not read this file. Remove it, or name it as one of these, with .yaml: ${known.join(', ')}.`;

const NO_PAGE =
  'This file is skipped. To make it a page, end its name in .md, and start it with a title and a description between two lines of ---.';

const lastPart = (path: string): string => path.replace(/.*\//, '');

function entryOfKind(file: string, path: string, input: InputFile, kind: Kind): Source | Finding {
  const isMarkdown = kind.format === 'markdown';
  const extension = EXTENSIONS[kind.format];
  const isPage = () => input.size > MAX_BYTES || hasFrontMatter(decode(input.read()));
  if (isMarkdown && !(extension.test(path) && isPage())) return findingIn(file, NO_PAGE, 'warning');

  const id = path.slice(kind.folder.length + 1).replace(extension, '');
  const name = `${kind.folder}/${id}${isMarkdown ? '.md' : ''}`;
  const parsed = readFile(file, input, isMarkdown ? parseFrontMatter : undefined);
  const source = { ...parsed, name, id, kind, schema: kind.schema };
  if (extension.test(path) && slug.safeParse(id).success) return source;

  const tidy = slugify(lastPart(id).replace(/\.(ya?ml|md|txt)\b.*/i, '')) || 'new-page';
  const message = `A file's name is its address, in small letters, digits and hyphens. Rename it to ${kind.folder}/${tidy}.${isMarkdown ? 'md' : 'yaml'}, or remove it.`;
  return { ...source, findings: [findingIn(file, message)] };
}

function readOne(dir: string, path: string, input: InputFile, kinds: Kind[]) {
  const file = `${dir}/${path}`;
  const name = path.replace(EXTENSIONS.yaml, '');
  const single = name !== path && SINGLE_FILES.get(name);
  if (single) return { ...readFile(file, input), name, id: lastPart(name), schema: single.schema };

  const kind = kinds.find(({ folder }) => path.startsWith(`${folder}/`));
  if (LIKE_YAML.test(path) && kind?.format !== 'yaml')
    return findingIn(file, notRead([...SINGLE_FILES.keys()]));
  return kind && entryOfKind(file, path, input, kind);
}

/** Every file of a language. Each that it must have is among them, if only as absent. */
export function readLanguageFolder(dir: string, inputs: [string, InputFile][], kinds: Kind[]) {
  const files = new Map<string, Source>();
  const findings: Finding[] = [];

  for (const read of inputs.flatMap((input) => readOne(dir, ...input, kinds) ?? [])) {
    if ('severity' in read) findings.push(read);
    else if (!files.has(read.name)) files.set(read.name, read);
    else {
      const message = `This is a second file named ${read.name}. Remove one of them.`;
      findings.push(findingIn(read.file, message));
    }
  }
  for (const [name, { schema }] of SINGLE_FILES) {
    if (files.has(name) || schema.safeParse(undefined).success) continue;
    const absent = { ...createEmptyFile(`${dir}/${name}.yaml`), data: {}, isAbsent: true };
    files.set(name, { ...absent, name, id: lastPart(name), schema });
  }
  return { files: [...files.values()], findings };
}
