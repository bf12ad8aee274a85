import {
  Document as YamlDocument,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  visit,
} from 'yaml';
import type { YAMLMap, YAMLSeq } from 'yaml';
import { startsCurly } from '../../content/load/typography.ts';
import { hideBraces, parseTree, parseYaml, showBraces } from '../../content/load/yaml.ts';
import { isPlainObject } from '../../content/values.ts';
import { isSame } from '../values.ts';
import { matchItems } from './match-items.ts';

const LINE_WIDTH = 100;

type Block = YAMLMap | YAMLSeq;

/** A field of a map or an entry of a list, with the comments and indentation before it. */
interface Item {
  key: string | number;
  node: unknown;
  lead: string;
  start: number;
  end: number;
}

const isBlock = (node: unknown): node is Block => isCollection(node) && !node.flow;
const getValue = (item: unknown): unknown => (isPair(item) ? item.value : item);
const getStart = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;

/** The end of a node's last line. The parser counts the comments below a block as part of it. */
function getEnd(node: unknown, text: string): number {
  if (isBlock(node)) return getEnd(getValue(node.items.at(-1)), text);
  const end = text.slice(0, isNode(node) ? node.range?.[1] : 0).trimEnd().length;
  return `${text}\n`.indexOf('\n', end);
}

function listItems(block: Block, text: string): Item[] {
  let end = getStart(block);
  return block.items.map((item, index) => {
    const [lead = ''] = /^(\s|#.*)*/.exec(text.slice(end)) ?? [];
    const start = end + lead.length;
    end = getEnd(getValue(item), text);
    return { key: isPair(item) ? String(item.key) : index, node: getValue(item), lead, start, end };
  });
}

/** Prints `data` as it will stand at `column`. Its one value keeps the style of the node `old`. */
function print(data: unknown, column = 0, old?: unknown): string {
  const document = new YamlDocument(JSON.parse(hideBraces(JSON.stringify(data))), {
    schema: 'failsafe',
  });
  visit(document, {
    Scalar(role, node) {
      const text = String(node.value);
      const isLong = text.length > LINE_WIDTH - 20 - column;
      if (/^(~|null|[+0]\d+)$/i.test(text) || startsCurly(text)) node.type = 'QUOTE_SINGLE';
      if (role !== 'key' && isLong && !text.includes('\n')) node.type = 'BLOCK_FOLDED';
    },
  });
  const node = isCollection(document.contents) && getValue(document.contents.items[0]);
  if (isScalar(old) && isScalar(node) && old.type !== 'PLAIN') node.type = old.type;
  if (isCollection(old) && isCollection(node) && old.items.length > 0) node.flow = old.flow;
  if (isNode(old) && isNode(node))
    Object.assign(node, { comment: old.comment, anchor: old.anchor });
  if (isCollection(node) && node.flow) visit(node, { Scalar: (_, each) => void delete each.type });
  const printed = document.toString({
    lineWidth: isCollection(node) && node.flow ? 0 : LINE_WIDTH - column,
    flowCollectionPadding: !isSeq(node),
    singleQuote: true,
  });
  return showBraces(printed.trimEnd()).replace(/\n(?=.)/g, `\n${' '.repeat(column)}`);
}

/** The old keys in their order, and each new one after the key that it follows in the editor. */
function alignMap(items: Item[], next: Record<string, unknown>): [string, unknown][] {
  const keys = items.map(({ key }) => String(key));
  const given = Object.keys(next).filter((key) => next[key] !== undefined);
  given.forEach((key, index) => {
    if (keys.includes(key)) return;
    keys.splice(keys.indexOf(given[index - 1] ?? '') + 1 || keys.length, 0, key);
  });
  return keys.map((key) => [key, next[key]]);
}

/** The text of a block with the value `next`, or undefined if that has another shape. */
function rewrite(block: unknown, old: unknown, next: unknown, text: string): string | undefined {
  if (!isBlock(block) || !(isMap(block) ? isPlainObject(next) : Array.isArray(next)))
    return undefined;
  if (isSame(next, {}) || isSame(next, [])) return undefined;
  const items = listItems(block, text);
  const column = getStart(block) - text.lastIndexOf('\n', getStart(block)) - 1;
  const rows = isPlainObject(next)
    ? alignMap(items, next)
    : matchItems(old as [], next as []).map((from, index) => [from, (next as [])[index]] as const);

  const parts = rows.map(([key, value]) => {
    const item = items.find((each) => each.key === key);
    const lead = item?.lead || `\n${' '.repeat(column)}`;
    const data = typeof key === 'string' ? { [key]: value } : [value];
    if (!item) return lead + print(data, column);
    const before = (old as Record<string, unknown>)[item.key];
    if (isSame(before, value)) return lead + text.slice(item.start, item.end);
    if (value === undefined) return lead.trimEnd();
    const inner = rewrite(item.node, before, value, text);
    if (inner === undefined) return lead + print(data, column, item.node);
    return lead + text.slice(item.start, getStart(item.node)) + inner;
  });
  return parts.join('').trimStart();
}

function patchOnce(original: string, old: unknown, next: unknown): string {
  const { document, text } = parseTree(original);
  const { contents } = document;
  if (!isCollection(contents)) return `${`${text.trim()}\n${print(next)}`.trim()}\n`;
  const block = rewrite(contents, old, next, text) ?? print(next);
  return text.slice(0, getStart(contents)) + block + text.slice(getEnd(contents, text));
}

/** Gives a YAML text the value `next`, and changes only the lines of the values that differ. */
export function patchYaml(original: string, next: unknown): string {
  let text = original;
  // An edited anchor changes its aliases too, which the second pass writes out.
  for (let pass = 0; pass < 3; pass++) {
    const { data } = parseYaml('', text);
    if (isSame(data, next)) return text;
    text = patchOnce(text, data, next);
  }
  throw new Error('This change cannot be written to the file. Ask a developer to make it.');
}
