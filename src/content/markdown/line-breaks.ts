import type { Nodes, Root, RootContent, Text } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { LINE_BREAK, getRange } from './source.ts';

/** How a line of a timeline, or of a list that Markdown does not know, starts. */
const ENTRY = /^[\s>*_]*(\d+[.:]|kl\. \d|\[\d+\] |[–—] |([a-z]|[ivx]+)[.)]\s)/;

/** An e-mail or web address on a line of its own, as at the end of a postal address. */
const ADDRESS = /^[\s>*_<[]*(\S+@\S+|(https?:|www\.)\S+|[\p{L}\d-]+\.\p{L}{2,}\b[^\s.]*)\s*$/u;

/** The next line starts with a small letter, or this one is full and ends no sentence. */
const runsOn = (line: string, next = ''): boolean =>
  !ENTRY.test(next) &&
  !(ADDRESS.test(next) && line.length <= 60) &&
  (/^[\s>*_[(]*\p{Ll}/u.test(next) ||
    (next !== '' && line.length > 60 && !/[.!?:][\s"”’)*_]*(\[\^\w+\])?$/.test(line)));

/** Whether the text is hard-wrapped. A line of 40 words or more is an unwrapped paragraph. */
const isWrapped = (lines: string[]): boolean =>
  lines.some((line, at) => runsOn(line, lines[at + 1])) &&
  lines.every((line) => line.split(' ').length < 40);

/** Splits a text node around break nodes. Each part keeps its line number, for error messages. */
function splitAtBreaks({ value, position }: Text, at: RegExp): RootContent[] {
  let line = position?.start.line ?? 1;
  return value.split(at).map((part, index) => {
    const start = { line, column: 1 };
    line += part.split('\n').length - 1;
    return index % 2
      ? { type: 'break' }
      : { type: 'text', value: part, position: position && { start, end: start } };
  });
}

/**
 * Breaks at `<br>`. Markdown joins a paragraph's lines, which Word and Obsidian show apart, so they
 * are joined only if a sentence among them runs on, as in text that is wrapped to a width.
 */
export function breakLines(tree: Root, text: string): void {
  visit(tree, ['paragraph', 'heading', 'tableCell'], (block) => {
    const lines = text.slice(...getRange(block as Text)).split('\n');
    const at = new RegExp(`(${LINE_BREAK}\n?${isWrapped(lines) ? '' : '|\n'})`);
    visit(block, (node: Nodes) => {
      if (!('children' in node)) return;
      const children: RootContent[] = node.children;
      node.children = children.flatMap((child) =>
        child.type === 'text' && at.test(child.value) ? splitAtBreaks(child, at) : child,
      ) as never[];
    });
    return SKIP;
  });
}
