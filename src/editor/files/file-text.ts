import { filterBySeverity } from '../../content/findings.ts';
import { FRONT_MATTER, hasFrontMatter } from '../../content/load/front-matter.ts';
import { parseYaml } from '../../content/load/yaml.ts';
import type { ContentType } from '../fields/content-types.ts';
import { toFields, type Fields } from '../values.ts';
import { patchYaml } from './patch-yaml.ts';

const isMarkdown = ({ kind }: ContentType): boolean => kind?.format === 'markdown';

/** A file's YAML, and the text around it. An empty `source` stands for a new file. */
function split(type: ContentType, source: string) {
  const text = isMarkdown(type) ? `${source || '---\n---'}\n` : source && `${source}\n`;
  const match = isMarkdown(type) ? FRONT_MATTER.exec(text) : undefined;
  const [head = text, opening = '', yaml = match ? '' : text] = match ?? [];
  const closing = head.slice(opening.length + yaml.length);
  return { opening, yaml, closing, rest: text.slice(head.length) };
}

/** A file's data in the shape of its form. Throws if the file cannot be read as an entry. */
export function parseFile(type: ContentType, source: string): Fields {
  if (isMarkdown(type) && !hasFrontMatter(source))
    throw new Error(`${type.label}: a file has no title between two lines of ---.`);
  const { yaml, rest } = split(type, source);
  const { data, findings } = parseYaml('', yaml);
  const [error] = data === undefined ? filterBySeverity(findings, 'error') : [];
  if (error) throw new Error(`${type.label}, line ${error.line}: ${error.message}`);
  const fields = type.isList ? { items: data } : toFields(type.upgrade?.(data) ?? data);
  return isMarkdown(type) ? { ...fields, body: rest.trim() || undefined } : fields;
}

export function tryParseFile(type: ContentType, source?: string): Fields | undefined {
  try {
    return source === undefined ? undefined : parseFile(type, source);
  } catch {
    return undefined;
  }
}

/** The file's text with new data. Lines whose values are the same stay as they are. */
export function patchFile(type: ContentType, source: string, data: Fields): string {
  const { opening, yaml, closing, rest } = split(type, source);
  if (!isMarkdown(type)) return patchYaml(yaml, type.isList ? (data.items ?? []) : data).trim();
  const { body = '', ...fields } = data;
  const text = body === rest.trim() ? rest : `\n${String(body)}`;
  return (opening + patchYaml(yaml, fields) + closing + text).trim();
}
