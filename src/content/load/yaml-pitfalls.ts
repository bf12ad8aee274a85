import {
  isAlias,
  isMap,
  isPair,
  isScalar,
  isSeq,
  visit,
  type Document,
  type Node,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import type { Severity } from '../findings.ts';
import type { Path } from '../values.ts';
import { CURLY_QUOTES, isInCurlyQuotes, startsCurly, explainWrongDash } from './typography.ts';
import { BACKSLASH, explainBadStart, QUOTE_IT } from './yaml-syntax.ts';

function toFieldPath(chain: readonly unknown[]): Path {
  return chain.flatMap((node, index): PropertyKey[] => {
    if (isPair(node)) return [String(node.key)];
    return isSeq(node) && index + 1 < chain.length ? [node.items.indexOf(chain[index + 1])] : [];
  });
}

/** A literal backslash that YAML would read as an escape: \\server, C:\new, CORP\name. */
const WINDOWS_PATH = /["\s]\\\\\w|(\b[A-Z]:|[A-Z]{2}\d*|%)\\[a-z_]|(?<!\\)\\[0abeftNLP]/;

function explainMisreadText(node: Scalar, text: string): string | undefined {
  const [start = 0, end = 0] = node.range ?? [];
  const typed = text.slice(start, end);
  if (/^[>|]\d\s*$/.test(typed)) return explainBadStart(typed);
  if (node.type === 'QUOTE_DOUBLE' && WINDOWS_PATH.test(typed)) return BACKSLASH;
  if (node.type !== 'PLAIN') return undefined;
  if (/\n\s*- /.test(typed)) {
    return 'The dash on a line below is read as part of this text. Line it up with the other dashes of its list.';
  }
  // A # that opens the next line counts too, when it reads like the rest of a sentence: "#1 in".
  if (/^([ \t]*#|\n +#\d)/.test(text.slice(end)) && !/^(true|false|\d+)$/.test(typed)) {
    if (startsCurly(typed) && !isInCurlyQuotes(typed)) return CURLY_QUOTES;
    return `Everything from # on is dropped as a comment. ${QUOTE_IT} Give a real comment a line of its own.`;
  }
  return undefined;
}

function findRepeatedKeys(map: YAMLMap): Scalar[] {
  const keys = map.items.map((pair) => pair.key).filter(isScalar);
  const firsts = new Map(keys.toReversed().map((key) => [key.value, key]));
  return keys.filter((key) => firsts.get(key.value) !== key);
}

/** Finds curly quotes and bullets that a word processor has put in place of YAML syntax. */
function findTypographicSigns(node: Scalar, text: string, isEntry: boolean): [number, string][] {
  const [start = 0, end = 0] = node.range ?? [];
  const typed = text.slice(start, end);
  if (isInCurlyQuotes(typed))
    return [[start, `${CURLY_QUOTES} If they should show, put straight ones around them.`]];
  return [...(isEntry ? typed.matchAll(/(?<=\n).+/g) : [])].flatMap(({ 0: line, index }) => {
    const advice = explainWrongDash(line);
    const message = `${advice} If it belongs to the entry above, end that line with it.`;
    return advice ? [[start + index, message]] : [];
  });
}

/** What is valid YAML, yet would not come out as the editor meant it. */
export function findPitfalls(document: Document, text: string) {
  const anchors = new Set<string>();
  const aliases = new Set<string>();
  visit(document, { Alias: (_, alias) => void aliases.add(alias.source) });

  function explainMisread(node: Node): string | undefined {
    if (isAlias(node)) return anchors.has(node.source) ? undefined : explainBadStart('*');
    if (node.anchor && !aliases.has(node.anchor)) return explainBadStart('&');
    if (node.tag && !node.tag.startsWith('tag:yaml.org')) return explainBadStart('!');
    return isScalar(node) ? explainMisreadText(node, text) : undefined;
  }

  const pitfalls: { severity: Severity; offset: number; path: Path; message: string }[] = [];
  visit(document, {
    Node(role, node, ancestors) {
      function report(severity: Severity, offset = 0, message: string, ...field: string[]): void {
        const path = [...toFieldPath([...ancestors, node]), ...field];
        pitfalls.push({ severity, offset, message, path });
      }
      if (node.anchor) anchors.add(node.anchor);
      const message = explainMisread(node);
      if (message) report('error', node.range?.[0], message);
      else if (isScalar(node) && node.type === 'PLAIN' && role !== 'key') {
        for (const found of findTypographicSigns(node, text, typeof role === 'number'))
          report('blocker', ...found);
      }
      for (const key of isMap(node) ? findRepeatedKeys(node) : []) {
        const advice = 'Remove one, or put "- " before it to start a new entry.';
        report('error', key.range?.[0], `This field is given twice. ${advice}`, String(key.value));
      }
    },
  });
  return pitfalls;
}
