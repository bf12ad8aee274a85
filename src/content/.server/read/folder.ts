import { join, posix } from 'node:path';
import { slug } from '../../../schemas/content/fields.ts';
import type { Fault } from '../check/faults.ts';
import { COLLECTIONS, type Collection } from '../collections.ts';
import { listFiles } from './list-files.ts';
import { slugOf } from './slug.ts';
import type { Source } from './source.ts';
import { readYaml } from './yaml-file.ts';

const YAML = /\.ya?ml$/i;

/** A folder's files as they were typed. A YAML file goes by its name without the extension: `pages/home`. */
export interface Folder {
  names: Set<string>;
  /** Those that could be read. */
  sources: Map<string, Source>;
  faults: Fault[];
  warnings: Fault[];
}

export function entriesOf(
  { names }: Folder,
  { folder, format }: Collection,
): { name: string; id: string }[] {
  return [...names]
    .filter(
      (name) => posix.dirname(name) === folder && name.endsWith('.md') === (format === 'markdown'),
    )
    .map((name) => ({ name, id: posix.basename(name, '.md') }));
}

export const idsOf = (folder: Folder, collection: Collection): string[] =>
  entriesOf(folder, collection).map(({ id }) => id);

function misnamed(file: string, known: string[]): string | undefined {
  const name = file.replace(YAML, '');
  if (file.startsWith(`${COLLECTIONS.services.folder}/`)) {
    const id = name.slice(COLLECTIONS.services.folder.length + 1);
    if (YAML.test(file) && slug.safeParse(id).success) return undefined;
    const tidy = slugOf(posix.basename(file).replace(/\..*/, '')) || 'my-service';
    return `A service's file name is its address, in small letters, digits and hyphens. Rename it to services/${tidy}.yaml, or remove it.`;
  }
  return YAML.test(file) && known.includes(name)
    ? undefined
    : `The site does not read this file. Remove it, or name it as one of these, with .yaml: ${known.join(', ')}.`;
}

/** Reads the files with a `known` name and the services, less those `skipped`. */
export function readFolder(dir: string, known: string[], skipped?: RegExp): Folder {
  const folder: Folder = { names: new Set(), sources: new Map(), faults: [], warnings: [] };

  for (const file of listFiles(dir)) {
    const isContent = /\.ya?ml\b/i.test(file) || file.startsWith(`${COLLECTIONS.services.folder}/`);
    if (!isContent || skipped?.test(file)) continue;
    const name = file.replace(YAML, '');
    const message = folder.names.has(name)
      ? `This is a second file named ${name}. Remove one of them.`
      : misnamed(file, known);
    if (message) {
      folder.faults.push({ file: join(dir, file), message });
      continue;
    }
    const { source, faults } = readYaml(join(dir, file));
    folder.names.add(name);
    folder.faults.push(...faults);
    if (source) folder.sources.set(name, source);
  }
  return folder;
}
