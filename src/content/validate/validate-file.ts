import { findingAt, hasError } from '../findings.ts';
import type { Source } from '../load/source.ts';
import { parseMarkdown } from '../markdown/parse.ts';
import { mergeDefaults } from '../schema-tree.ts';
import { textAt, setValues } from '../values.ts';
import { checkSchema } from './check-schema.ts';
import { markedTexts, type Text } from './texts.ts';

/** A file after its schema. Its texts are known even if it failed, so that one run finds it all. */
export interface Entry<Value = object> extends Source {
  /** Only if the file has no error. */
  value?: Value;
  texts: Text[];
  /** Those of its Markdown. Unknown while the file cannot be read. */
  anchors?: string[];
}

/** A Markdown field as nodes. Its texts and errors have their lines in the file. */
function parseField({ text, path }: Text, source: Source, title?: string) {
  const { nodes, anchors, passages, errors } = parseMarkdown(text, title);
  const getPlace = (line: number) => ({ path, line: source.getTextLine(path) + line - 1 });
  return {
    at: path,
    value: nodes,
    anchors,
    texts: passages.map((each) => ({ ...each, ...getPlace(each.line), at: [...path, ...each.at] })),
    findings: errors.map(({ line, message }) => findingAt(source, getPlace(line), message)),
  };
}

export function validateFile(source: Source, defaults?: unknown): Entry {
  if (hasError(source.findings)) return { ...source, texts: [] };
  const data = source.data && mergeDefaults(source.data, defaults, source.schema);
  const { value, errors } = checkSchema(data, source.schema);
  if (source.isAbsent && !value && !defaults) {
    const missing = findingAt(source, { path: [] }, 'This file is missing. Restore it.');
    return { ...source, data: undefined, texts: [], findings: [missing] };
  }

  const texts = markedTexts(value ?? data, source.schema);
  const bodies = texts
    .filter(({ refersTo }) => refersTo === 'markdown')
    .map((field) => parseField(field, source, textAt(data, ['title'])));
  return {
    ...source,
    data,
    value: value && setValues(value, bodies),
    texts: [
      ...texts.filter(({ refersTo }) => refersTo !== 'markdown'),
      ...bodies.flatMap((body) => body.texts),
    ],
    anchors: bodies.flatMap(({ anchors }) => anchors),
    findings: [
      ...source.findings,
      ...errors.map((error) => findingAt(source, error, error.message)),
      ...bodies.flatMap((body) => body.findings),
    ],
  };
}
