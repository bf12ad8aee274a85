import type { Finding } from '../../content/findings.ts';
import type { Path } from '../../content/values.ts';
import { findEntryFile, isLocalised } from '../fields/content-types.ts';
import type { EntryFile, ContentType } from '../fields/content-types.ts';
import { locateField } from '../fields/field-config.ts';
import { tryParseFile } from '../files/file-text.ts';
import { readText, type Snapshot } from '../repository/repository.ts';
import { DATA } from '../setup.ts';
import type { Fields } from '../values.ts';

/** A field, as Sveltia names it. */
export interface FieldAddress {
  locale: string;
  keyPath: string;
}

interface Place {
  /** "Red team (Danish) › Features › 2" */
  place: string;
  /** The editor's address for the entry. */
  href?: string;
  field?: FieldAddress;
}

/** A message for the person editing, with the field that it is about. */
export type Note = Place & { message: string };

type Located = EntryFile & { text?: string; form?: Fields };

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' });

/** By the file's text. One file can have dozens of findings. */
const titles = new Map<string | undefined, unknown>();

export function describeField({ type, code, slug, text, form }: Located, path: Path): Place {
  if (type.kind && !titles.has(text)) titles.set(text, tryParseFile(type, text)?.title);
  const title = type.kind ? String(titles.get(text) ?? slug) : type.label;
  const steps = locateField(type.binding.config, type.isList ? ['items', ...path] : path, form);
  const entry = type.languages.length > 1 ? `${title} (${LANGUAGES.of(code)})` : title;
  return {
    place: [entry, ...steps.flatMap(({ label }) => label ?? [])].join(' › '),
    href: `#/collections/${type.collection}/entries/${slug}`,
    field: {
      locale: isLocalised(type) ? code : '_default',
      keyPath: steps.map(({ key }) => key).join('.'),
    },
  };
}

export function locateFile(types: ContentType[], path: string, snapshot?: Snapshot) {
  const file = findEntryFile(types, path);
  return file && { ...file, text: readText(snapshot, path) };
}

/** Without `located`, the file is no entry, as a download is not. */
export function describeFinding(finding: Finding, located?: Located): Note {
  const { file, path = [], promise, values } = finding;
  return {
    ...(located ? describeField(located, path) : { place: file.replace(`${DATA}/`, '') }),
    message: `${promise ? `“${String(values.statement)}” ` : ''}${finding.editorMessage}`,
  };
}
