import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import { findingIn, type Finding } from '../findings.ts';
import type { Path } from '../values.ts';
import { stripControlCharacters } from './decode.ts';
import { yamlMistake } from './problems.ts';
import { createEmptyFile, type ParsedFile } from './source.ts';
import { findPitfalls } from './yaml-pitfalls.ts';
import { explainSyntax } from './yaml-syntax.ts';

// YAML reads a leading {brand} as a set of fields. While it parses, two code points that Unicode
// keeps for internal use stand in for the braces.
export const hideBraces = (text: string): string =>
  text.replace(/\{([\p{L}\w]+)\}/gu, '\ufdd0$1\ufdd1');
export const showBraces = (text: string): string =>
  text.replace(/\ufdd0([\p{L}\w]+)\ufdd1/gu, '{$1}');

// Word processors and web pages leave other spaces where YAML needs plain ones, or none.
const normaliseIndents = (text: string): string =>
  text
    .replace(/^\p{Zs}*(-\p{Zs}+)?(\w+:\p{Zs}+)?/gmu, (start) => start.replace(/\p{Zs}/gu, ' '))
    .replace(/(?<=['"\]}])[\p{Zs}\u200b]+$/gmu, '');

const INVISIBLE = '[\\s\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]';
const INVISIBLE_EDGES = new RegExp(`^${INVISIBLE}+|(?<!${INVISIBLE})${INVISIBLE}+$`, 'g');

/** An empty field keeps its name, so that a message can tell it from a missing one. */
function tidy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tidy);
  if (typeof value === 'string')
    return showBraces(stripControlCharacters(value)).replace(INVISIBLE_EDGES, '') || undefined;
  if (!value) return undefined;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, tidy(inner)]));
}

function getOffset(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.findLast(({ key }) => isScalar(key) && key.value === step)
      : undefined;
    node = isSeq(node) ? node.get(step, true) : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}

/** Reads every value as text, so that 0800 and +45 stay as typed. Offsets are those of `text`. */
export function parseTree(typed: string, lineCounter?: LineCounter) {
  const text = normaliseIndents(typed);
  const document = parseDocument(hideBraces(text), {
    schema: 'failsafe',
    customTags: ['null'],
    resolveKnownTags: false,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
    lineCounter,
  });
  return { document, text };
}

export function parseYaml(file: string, typed: string): ParsedFile {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const { document, text } = parseTree(typed, lineCounter);
  if (document.errors.length > 0) {
    const errors = explainSyntax(document.errors, text, lineAt);
    return {
      ...createEmptyFile(file),
      findings: errors.map(({ line, message }) => ({
        ...findingIn(file, yamlMistake({ advice: message })),
        line,
      })),
    };
  }

  const findings = findPitfalls(document, text).map(
    ({ offset, message, severity, path }): Finding => ({
      ...findingIn(file, yamlMistake({ advice: message }), severity),
      line: lineAt(offset),
      path,
    }),
  );
  const getLine = (path: Path): number => lineAt(getOffset(document, path));
  function getTextLine(path: Path): number {
    const node = document.getIn(path, true);
    return getLine(path) + Number(isScalar(node) && node.type?.startsWith('BLOCK') === true);
  }
  try {
    return { file, data: tidy(document.toJS()), getLine, getTextLine, findings };
  } catch {
    const advice =
      'Its aliases (*name) repeat too much, or refer to themselves. Write the values out.';
    return {
      ...createEmptyFile(file, yamlMistake({ advice })),
      ...(findings.length > 0 && { findings }),
    };
  }
}
