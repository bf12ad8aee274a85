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
import type { Path } from './faults.ts';
import { CURLY_QUOTES, isInCurlyQuotes, startsCurly, wrongDash } from './typography.ts';
import { cannotStartWith, QUOTE_IT } from './yaml-syntax.ts';

export interface Pitfall {
  offset: number;
  path: Path;
  message: string;
}

function pathOf(chain: readonly unknown[]): Path {
  return chain.flatMap((node, index): PropertyKey[] => {
    if (isPair(node)) return [String(node.key)];
    return isSeq(node) && index + 1 < chain.length ? [node.items.indexOf(chain[index + 1])] : [];
  });
}

function misreadText(node: Scalar, text: string): string | undefined {
  const [start = 0, end = 0] = node.range ?? [];
  const typed = text.slice(start, end);
  if (/^[>|]\d\s*$/.test(typed)) return cannotStartWith(typed);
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

function repeatedKeys(map: YAMLMap): Scalar[] {
  const keys = map.items.map((pair) => pair.key).filter(isScalar);
  const firsts = new Map(keys.toReversed().map((key) => [key.value, key]));
  return keys.filter((key) => firsts.get(key.value) !== key);
}

/** What is valid YAML, yet would not come out as the editor typed it. */
export function findPitfalls(document: Document, text: string): Pitfall[] {
  const anchors = new Set<string>();
  const aliases = new Set<string>();
  visit(document, { Alias: (_, alias) => void aliases.add(alias.source) });

  function misread(node: Node): string | undefined {
    if (isAlias(node)) return anchors.has(node.source) ? undefined : cannotStartWith('*');
    if (node.anchor && !aliases.has(node.anchor)) return cannotStartWith('&');
    if (node.tag && !node.tag.startsWith('tag:yaml.org')) return cannotStartWith('!');
    return isScalar(node) ? misreadText(node, text) : undefined;
  }

  const pitfalls: Pitfall[] = [];
  visit(document, {
    Node(_, node, ancestors) {
      const report = (message: string, at: Node, ...field: string[]): void => {
        const path = [...pathOf([...ancestors, node]), ...field];
        pitfalls.push({ offset: at.range?.[0] ?? 0, path, message });
      };
      if (node.anchor) anchors.add(node.anchor);
      const message = misread(node);
      if (message) report(message, node);
      for (const key of isMap(node) ? repeatedKeys(node) : []) {
        const advice = 'Remove one, or put "- " before it to start a new entry.';
        report(`This field is given twice. ${advice}`, key, String(key.value));
      }
    },
  });
  return pitfalls;
}

/** What comes out as it was typed, where a word processor has changed a sign of YAML's own. */
export function findSlips(document: Document, text: string): Pitfall[] {
  const slips: Pitfall[] = [];
  visit(document, {
    Scalar(role, node, ancestors) {
      if (role === 'key' || node.type !== 'PLAIN') return;
      const [start = 0, end = 0] = node.range ?? [];
      const typed = text.slice(start, end);
      const path = pathOf([...ancestors, node]);
      if (isInCurlyQuotes(typed)) {
        const message = `${CURLY_QUOTES} If they should show, put straight ones around them.`;
        slips.push({ offset: start, path, message });
      }
      const isEntry = typeof role === 'number';
      for (const { 0: line, index } of isEntry ? typed.matchAll(/(?<=\n).+/g) : []) {
        const advice = wrongDash(line);
        const message = `${advice} If it belongs to the entry above, end that line with it.`;
        if (advice) slips.push({ offset: start + index, path, message });
      }
    },
  });
  return slips;
}
