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
import { cannotStartWith, QUOTE_IT } from './yaml-syntax.ts';

interface Pitfall {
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
