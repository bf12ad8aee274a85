import type { MarkdownNode } from '../../schemas/content/plain-text.ts';
import { findingAt, hasError } from '../findings.ts';
import type { EntryType, ParsedValue } from '../kinds/entry-types.ts';
import { missingFile } from '../load/problems.ts';
import type { SourceFile } from '../load/source.ts';
import { parseMarkdown } from '../markdown/parse.ts';
import { mergeDefaults } from '../schema-tree.ts';
import { textAt, type Path } from '../values.ts';
import { checkSchema } from './check-schema.ts';
import { markdownMistake } from './problems.ts';
import { listTextValues, type TextValue } from './texts.ts';

interface ValidatedFile<Value> extends SourceFile {
  /** Only if the file has passed its schema. */
  parsed?: Value;
  /** Set even if the schema failed, so that one run reports every error. */
  texts: TextValue[];
  /** The nodes of each Markdown field. */
  markdown: { at: Path; value: MarkdownNode[] }[];
  /** The ids of its Markdown headings. Undefined if the file cannot be parsed. */
  anchors?: string[];
}

/** A file after its schema. Checking `type` gives `parsed` the type of that schema. */
export type Entry<Type extends EntryType = EntryType> = {
  [Each in Type]: ValidatedFile<ParsedValue<Each>> & { type: Each };
}[Type];

/** A Markdown field as nodes. Its texts and errors have their lines in the file. */
function parseField({ text, path }: TextValue, source: SourceFile, title?: string) {
  const { nodes, anchors, passages, errors } = parseMarkdown(text, title);
  const locate = (line: number) => ({ path, line: source.getTextLine(path) + line - 1 });
  // The editor shows the text without the empty lines above it.
  const emptyLines = text.slice(0, text.search(/\S|$/)).split('\n').length - 1;
  return {
    at: path,
    value: nodes,
    anchors,
    texts: passages.map((each) => ({ ...each, ...locate(each.line), at: [...path, ...each.at] })),
    findings: errors.map(({ line, message: advice }) =>
      findingAt(source, locate(line), markdownMistake({ advice, line: line - emptyLines })),
    ),
  };
}

function check(source: SourceFile, defaults?: unknown): ValidatedFile<unknown> {
  const unreadable = { ...source, texts: [], markdown: [] };
  if (hasError(source.findings)) return unreadable;
  const data = source.data && mergeDefaults(source.data, defaults, source.schema);
  const { value, errors } = checkSchema(data, source.schema);
  if (source.isAbsent && !value && !defaults)
    return {
      ...unreadable,
      data: undefined,
      findings: [findingAt(source, { path: [] }, missingFile())],
    };

  const texts = listTextValues(value ?? data, source.schema);
  const bodies = texts
    .filter(({ refersTo }) => refersTo === 'markdown')
    .map((field) => parseField(field, source, textAt(data, ['title'])));
  return {
    ...source,
    data,
    parsed: value,
    markdown: bodies.map(({ at, value: nodes }) => ({ at, value: nodes })),
    texts: [
      ...texts.filter(({ refersTo }) => refersTo !== 'markdown'),
      ...bodies.flatMap((body) => body.texts),
    ],
    anchors: bodies.flatMap(({ anchors }) => anchors),
    findings: [
      ...source.findings,
      ...errors.map((error) => findingAt(source, error, error)),
      ...bodies.flatMap((body) => body.findings),
    ],
  };
}

/** The loader gives a file the schema of its type, so what passes that schema has that type's shape. */
export const validateFile = <Type extends EntryType = EntryType>(
  source: SourceFile,
  defaults?: unknown,
) => check(source, defaults) as Entry<Type>;
