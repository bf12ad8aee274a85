import { filterBySeverity } from '../content/findings.ts';
import { FRONT_MATTER, hasFrontMatter } from '../content/load/front-matter.ts';
import { parseYaml } from '../content/load/yaml.ts';
import type { Document } from './documents.ts';
import { patchYaml } from './patch-yaml.ts';
import { toFields, type Fields } from './values.ts';

/** Sveltia gives a format only the values, so the file's old text travels in this hidden field. */
export const SOURCE = '_source';

const isMarkdown = ({ kind }: Document): boolean => kind?.format === 'markdown';

/** A file's YAML, what stands around that, and its data in the shape of the document's control. */
function split(document: Document, source: string) {
  const text = isMarkdown(document) ? `${source || '---\n---'}\n` : source && `${source}\n`;
  const match = isMarkdown(document) ? FRONT_MATTER.exec(text) : undefined;
  const [head = text, opening = '', yaml = match ? '' : text] = match ?? [];
  const { data, findings } = parseYaml('', yaml);
  const [error] = data === undefined ? filterBySeverity(findings, 'error') : [];
  if (error) throw new Error(`${document.label}, line ${error.line}: ${error.message}`);

  const rest = text.slice(head.length);
  const fields = document.isList ? { items: data } : toFields(data);
  const stored: Fields = match ? { ...fields, body: rest.trim() || undefined } : fields;
  return { opening, yaml, closing: head.slice(opening.length + yaml.length), rest, stored };
}

/** The values that the editor shows. A Markdown file without front matter is no entry. */
export function fromFile(document: Document, source: string): Fields | undefined {
  if (isMarkdown(document) && !hasFrontMatter(source)) return undefined;
  return { ...toFields(document.control.show(split(document, source).stored)), [SOURCE]: source };
}

/** The file with the editor's values. With `isPreview`, examples fill what is still empty. */
export function toFile(document: Document, values: Fields, isPreview = false): string {
  const { [SOURCE]: source, ...shown } = values;
  const { opening, yaml, closing, rest, stored } = split(document, String(source ?? '').trim());
  const { store, complete } = document.control;
  const edited = store(shown, stored);
  const next = toFields(isPreview ? complete(edited) : edited);
  if (!isMarkdown(document)) return patchYaml(yaml, document.isList ? (next.items ?? []) : next);

  const { body, ...fields } = next;
  const text = body === stored.body ? rest : `\n${String(body ?? '')}\n`;
  return opening + patchYaml(yaml, fields) + closing + text;
}
