import { isRecord } from '../values.ts';
import type { ParsedFile } from './source.ts';
import { parseYaml } from './yaml.ts';

/** Its groups are the opening line and the fields. */
export const FRONT_MATTER = /^(\s*-{3,}[^\S\n]*\n)(.*?\n)??-{3,}[^\S\n]*(\n|$)/s;

export const hasFrontMatter = (text: string): boolean => FRONT_MATTER.test(text);

/** A Markdown file: the fields of its front matter, and its text as the field `body`. */
export function parseFrontMatter(file: string, text: string): ParsedFile {
  const [frontMatter = '', opening = '', fields = ''] = FRONT_MATTER.exec(text) ?? [];
  // Keep the opening's newlines, so that line numbers match the file.
  const parsed = parseYaml(file, opening.replace(/[^\n]/g, '') + fields);
  const body = text.slice(frontMatter.length);
  return {
    ...parsed,
    data: isRecord(parsed.data) ? { ...parsed.data, body } : parsed.data,
    getTextLine: () => frontMatter.split('\n').length,
  };
}
