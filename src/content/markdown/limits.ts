import type { Nodes } from 'mdast';
import { lineAt, type LineError } from '../lines.ts';

const MAX_DEPTH = 50;
const MAX_MARKS = 500;
const MAX_CELLS = 5000;

const TOO_DEEP = `Lists, quotes and emphasis are nested more than ${MAX_DEPTH} levels deep here. Use fewer levels.`;
const TOO_MANY = `This paragraph has more than ${MAX_MARKS} of the signs * _ ~ [. Split it, or put it between two lines of \`\`\`.`;

const TOO_LONG = `The tables have more than ${MAX_CELLS} cells by this line. Offer the data as a download.`;

const DEEP_LINE = new RegExp(`^(?:[ \\t]*(?:>|(?:[-+*]|\\d+[.)])[ \\t])){${MAX_DEPTH + 1}}`, 'm');
const FENCED_CODE = /^```.*\n(?:(?!```).*\n)*```/gm;
/** Up to a blank line, the next entry of a list, or the next row of a table. */
const PARAGRAPH = /.+(?:\n(?![ \t]*(?:$|\||(?:[-+*]|\d+[.)]) )).+)*/gm;
const MARKS = /[*~[]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu;

/** A heuristic: `*`, `_` or `~` at the start of a word opens emphasis, and at its end closes it. */
function estimateEmphasisDepth(paragraph: string): number {
  let [open, deepest] = [0, 0];
  for (const [, opening] of paragraph.matchAll(/(?<!\S)([*_~]+)(?=\S)|(?<=\S)[*_~]+(?!\w)/g)) {
    if (!opening) deepest = Math.max(deepest, open);
    open = Math.max(0, open + (opening ? 1 : -1));
  }
  return deepest;
}

/** Runs before parsing, since pathological Markdown would block the parser for minutes. */
export function checkComplexity(text: string): LineError | undefined {
  const prose = text.replace(FENCED_CODE, (code) => code.replace(/.+/g, ''));
  const deep = DEEP_LINE.exec(prose);
  if (deep) return { line: lineAt(prose, deep.index), message: TOO_DEEP };
  const cell = [...prose.matchAll(/\|/g)][MAX_CELLS];
  if (cell) return { line: lineAt(prose, cell.index), message: TOO_LONG };
  for (const { 0: paragraph, index } of prose.matchAll(PARAGRAPH)) {
    const isCrowded = (paragraph.match(MARKS)?.length ?? 0) > MAX_MARKS;
    if (isCrowded || estimateEmphasisDepth(paragraph) > MAX_DEPTH)
      return { line: lineAt(prose, index), message: isCrowded ? TOO_MANY : TOO_DEEP };
  }
  return undefined;
}

/** Checks the parsed tree, which later steps walk recursively. A list and its item are one level. */
export function checkNestingDepth(node: Nodes, depth = 0): LineError | undefined {
  if (depth > MAX_DEPTH) return { line: node.position?.start.line ?? 1, message: TOO_DEEP };
  const inner = node.type === 'listItem' ? depth : depth + 1;
  const children: Nodes[] = 'children' in node ? node.children : [];
  return children.map((child) => checkNestingDepth(child, inner)).find(Boolean);
}
