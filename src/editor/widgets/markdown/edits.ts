// What the toolbar and a paste do to the text. Nothing outside an edit's range changes.

import { parseSource } from '../../../content/markdown/source.ts';

/** A textarea, or anything like it. */
export interface TextState {
  value: string;
  selectionStart: number;
  selectionEnd: number;
}

/** Replaces a range, and then selects a range that is counted from the start of the new text. */
export interface Edit {
  range: [start: number, end: number];
  text: string;
  select?: [start: number, end: number];
}

const CARET = '\ue000';
const LINE = /\S(.*\S)?/g;
const LINE_MARK = /^( *)(#{1,6} |[-*+] |\d+[.)] )?/;

const split = ({ value, selectionStart: start, selectionEnd: end }: TextState) => ({
  before: value.slice(0, start),
  selected: value.slice(start, end),
  after: value.slice(end),
  start,
  end,
});

export function isInCode(state: TextState): boolean {
  const { before, after } = split(state);
  return !parseSource(before + CARET + after).prose.includes(CARET);
}

export const insertInline = (state: TextState, text: string): Edit => ({
  range: [state.selectionStart, state.selectionEnd],
  text,
});

/** Inserts with an empty line on each side. */
export function insertBlock(state: TextState, block: string, select?: Edit['select']): Edit {
  const { before, after } = split(state);
  const above = before.trim() ? '\n\n'.slice(/\n{0,2}$/.exec(before)?.[0].length) : '';
  const below = after.trim() ? '\n\n'.slice(/^\n{0,2}/.exec(after)?.[0].length) : '';
  const [from, to] = select ?? [block.length, block.length];
  const edit = insertInline(state, above + block + below);
  return { ...edit, select: [above.length + from, above.length + to] };
}

/** Puts a mark on both sides of the selection or of the word at the caret, or takes it away. */
export function toggleInline(state: TextState, mark: string): Edit {
  const { value } = state;
  let { start, end } = split(state);
  const isLetter = (at: number) => /[\p{L}\d]/u.test(value.charAt(at));
  if (start === end && isLetter(start - 1) && isLetter(end)) {
    while (isLetter(start - 1)) start--;
    while (isLetter(end)) end++;
  }
  // A mark beside a space is not read. One that was selected with the words counts as around them.
  const isEdge = (at: number) => /\s/.test(value.charAt(at)) || value[at] === mark[0];
  while (start < end && isEdge(start)) start++;
  while (start < end && isEdge(end - 1)) end--;

  const words = value.slice(start, end);
  let around = 0;
  while (value[start - around - 1] === mark[0] && value[end + around] === mark[0]) around++;
  // Two stars are bold, and one or three are italic.
  const isMarked = mark === '*' ? around % 2 === 1 : around >= mark.length;
  const { length } = mark;
  // A mark does not reach from one paragraph into the next, so each line has its own.
  if (isMarked) {
    const text = (mark + words + mark).replace(LINE, (line) =>
      line.startsWith(mark) && line.endsWith(mark) ? line.slice(length, -length) : line,
    );
    return { range: [start - length, end + length], text, select: [0, text.length] };
  }
  const text = words ? words.replace(LINE, (line) => mark + line + mark) : mark + mark;
  return { range: [start, end], text, select: [length, text.length - length] };
}

/** Starts each selected line with a mark such as `## `, `- ` or `1. `, or takes it away. */
export function toggleLines(state: TextState, mark: string): Edit {
  const { value } = state;
  const { before, selected, end: selectionEnd } = split(state);
  const start = before.lastIndexOf('\n') + 1;
  const end = `${value}\n`.indexOf('\n', selectionEnd - Number(selected.endsWith('\n')));
  const all = value.slice(start, end).split('\n');
  const isQuote = mark === '> ';
  const lines = isQuote || all.length === 1 ? all : all.filter((line) => line.trim());
  const pattern = isQuote ? /^()(> ?)?/ : LINE_MARK;
  const marks = lines.map((line) => pattern.exec(line)?.[2]?.replace(/^\d+./, '1.').trim());

  if (marks.every((each) => each === mark.trim()))
    return { range: [start, end], text: all.map((it) => it.replace(pattern, '$1')).join('\n') };
  const text = lines
    .map((line, index) => line.replace(pattern, `$1${mark.replace('1', String(index + 1))}`))
    .join('\n');
  // A line below a list or a quote would become a part of it, unless it is another entry.
  const [, nextLine = ''] = value.slice(end).split('\n');
  const gap = nextLine && !pattern.exec(nextLine)?.[2] ? '\n' : '';
  return { range: [start, end], text: text + gap, select: [text.length, text.length] };
}

/** Code within a line, or a block for several lines or an empty one. */
export function toggleCode(state: TextState): Edit {
  const { before, selected, after } = split(state);
  const isEmptyLine = !selected && /(^|\n)$/.test(before) && /^(\n|$)/.test(after);
  if (!selected.trim().includes('\n') && !isEmptyLine) return toggleInline(state, '`');
  const code = selected.replace(/\n$/, '');
  return insertBlock(state, `\`\`\`\n${code}\n\`\`\``, [4, 4 + code.length]);
}

const TABLE = '| Heading | Heading |\n| --- | --- |\n| Text | Text |\n| Text | Text |';

/** After the selection, which stays. */
export const insertTable = ({ value, selectionEnd }: TextState): Edit =>
  insertBlock({ value, selectionStart: selectionEnd, selectionEnd }, TABLE, [2, 9]);

/** As typing does, so that Ctrl+Z undoes it. No newer call than `execCommand` can. */
export function applyEdit(area: HTMLTextAreaElement, { range, text, select }: Edit): void {
  area.setSelectionRange(...range);
  document.execCommand('insertText', false, text);
  if (select) area.setSelectionRange(range[0] + select[0], range[0] + select[1]);
}
