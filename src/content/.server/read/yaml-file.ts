import { readFileSync, statSync } from 'node:fs';
import { LineCounter, parseDocument, visit, type Document } from 'yaml';
import { decode, encodingFault, withoutControls } from './decode.ts';
import { fieldName, type Fault } from '../check/faults.ts';
import { mapTexts, offsetOf, type Source } from './source.ts';
import { findPitfalls, findSlips, type Pitfall } from '../check/yaml-pitfalls.ts';
import { explainSyntax } from '../check/yaml-syntax.ts';

const MAX_BYTES = 1024 * 1024;

// YAML reads a leading {brand} as a set of fields. While it parses, two code points that Unicode
// keeps for internal use stand in for the braces.
const hideBraces = (text: string): string => text.replace(/\{([\p{L}\w]+)\}/gu, '\ufdd0$1\ufdd1');
const showBraces = (text: string): string => text.replace(/\ufdd0([\p{L}\w]+)\ufdd1/gu, '{$1}');

// Word processors and web pages leave other spaces where YAML needs plain ones, or none.
const plainIndents = (text: string): string =>
  text
    .replace(/^\p{Zs}*(-\p{Zs}+)?(\w+:\p{Zs}+)?/gmu, (start) => start.replace(/\p{Zs}/gu, ' '))
    .replace(/(?<=['"\]}])[\p{Zs}\u200b]+$/gmu, '');

const INVISIBLE = '[\\s\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]';
const INVISIBLE_EDGES = new RegExp(`^${INVISIBLE}+|(?<!${INVISIBLE})${INVISIBLE}+$`, 'g');

const tidy = (value: string): string =>
  showBraces(withoutControls(value)).replace(INVISIBLE_EDGES, '');

function dataOf(document: Document): unknown {
  visit(document, {
    Scalar(role, node) {
      if (role !== 'key' && node.type === 'PLAIN' && /^(~|null)$/i.test(String(node.value))) {
        node.value = '';
      }
    },
  });
  const data: unknown = document.toJS({
    reviver: (_, value: unknown) => value ?? '',
  });
  return mapTexts(data, (value) => tidy(value) || undefined);
}

/** There is no source when the file cannot be understood at all. */
export function parseYaml(file: string, bytes: Uint8Array): { source?: Source; faults: Fault[] } {
  const text = plainIndents(decode(bytes));
  const garbled = encodingFault(text);
  if (garbled) return { faults: [{ file, ...garbled }] };

  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const document = parseDocument(hideBraces(text), {
    schema: 'failsafe',
    resolveKnownTags: false,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
    lineCounter,
  });
  if (document.errors.length > 0) {
    return { faults: explainSyntax(document.errors, text, lineAt).map((at) => ({ file, ...at })) };
  }

  const located = ({ offset, path, message }: Pitfall): Fault => ({
    file,
    line: lineAt(offset),
    field: fieldName(path),
    message,
  });
  const faults = findPitfalls(document, text).map(located);
  const mistakes = findSlips(document, text).map(located);
  try {
    const data = dataOf(document);
    return {
      source: { file, data, mistakes, lineOf: (path) => lineAt(offsetOf(document, path)) },
      faults,
    };
  } catch {
    const message =
      'Its aliases (*name) repeat too much, or refer to themselves. Write the values out.';
    return { faults: faults.length > 0 ? faults : [{ file, message }] };
  }
}

export function readYaml(file: string): ReturnType<typeof parseYaml> {
  if (statSync(file).size > MAX_BYTES) {
    const message =
      'The file is over 1 MB. Keep only text in it, and put pictures in the images folder.';
    return { faults: [{ file, message }] };
  }
  return parseYaml(file, readFileSync(file));
}
