import noDuplicateDefinitions from 'remark-lint-no-duplicate-definitions';
import noHiddenTableCell from 'remark-lint-no-hidden-table-cell';
import noUnusedDefinitions from 'remark-lint-no-unused-definitions';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { VFile } from 'vfile';
import { lineAt, type LineError } from '../lines.ts';
import { getRange, type MarkdownSource } from './source.ts';

const AS_CODE = 'To show it as typed, put it between backticks (`).';
const PIPE = 'Inside a cell, write \\| for a |, also between backticks.';

const EMPHASIS = `Markdown would read the * or _ here as emphasis. For bold, write **bold**. ${AS_CODE}`;
const UNREAD_LINK =
  'This link or picture is not read. Write [text](address), with no space in the address.';

const AFTER_LIST =
  'This line would become part of the entry above it. Put an empty line before it.';

const linter = unified()
  .use(noHiddenTableCell)
  .use(noUnusedDefinitions)
  .use(noDuplicateDefinitions);

/** By the id of remark-lint's rule. */
const MESSAGES: Record<string, string> = {
  'no-hidden-table-cell': `This row has more cells than the table's top row, so some would be lost. ${PIPE}`,
  'no-unused-definitions':
    'This line defines a footnote or a link that the text never uses, so it would be lost. Refer to it, delete it, or put a backslash before its [.',
  'no-duplicate-definitions': 'An earlier line defines the same footnote or link. Rename one.',
};

const HTML_TAGS =
  'p|div|span|a|b|strong|i|em|u|s|del|sub|sup|mark|font|center|code|pre|kbd|h[1-6]|[uo]l|li|table|blockquote|figure|details|iframe|video';

/** What would show or vanish against the writer's intent. Each is sought outside code. */
const PITFALLS: [RegExp, string][] = [
  [
    // Word makes a dash of the hyphens, and Google Docs escapes them. %%1936 is from a Windows log.
    /(?<!\\)(<!(--|[–—])|%%(?!(?!20)\d{4,5}\b))|\\<\\!--/,
    `This comment is never closed, or its signs are changed, so it would show. Write <!-- a note -->, or delete it. ${AS_CODE}`,
  ],
  [
    // One with an event handler is an example of an attack, and stays text.
    new RegExp(
      `(?<!\\\\)<(?![^<>]*\\son\\w+=)(?:(${HTML_TAGS})(?:\\s[^<>]*)?>[^]{0,5000}?</\\1>|img\\s+\\w+=|hr ?/?>)`,
      'i',
    ),
    `HTML is not read. Write Markdown, such as **bold**, [text](https://…) and ![description](picture.png). ${AS_CODE}`,
  ],
  [
    /(?<![\\\w])!?\[\[(?! )[^[\]\n]+\]\](?!\()/,
    "This is Obsidian's own way to link. Write ![description](picture.png) for a picture, and [text](/address) for a page.",
  ],
  [/>\s*\[!\w+\]/, 'This mark for a box would show. Write "> **Warning:** your text".'],
  [/(?<!\S)==\p{L}[^=\n]*(?<=\S)==(?![\w=])/u, 'Highlighting is not read. Write **bold**.'],
  [
    /(?<![\\[])\^\[[^\]\n]+\]|(?<= )\^\w{6}$/m,
    `This is Obsidian's own mark, and would show. Write a footnote as [^1], with a line "[^1]: text" below. ${AS_CODE}`,
  ],
  [
    /(?<!\\)\[([a-z][\w-]{2,})(\s+\w+=["\d][^\]\n]*\](?![[(])|\][^]{0,5000}?\[\/\1\])/,
    'This is a shortcode of WordPress, and would show. Write ![description](picture.png) or a link.',
  ],
  [
    /[\])]\{(\.\w|\w+=")[^{}]*\}/,
    'The part in braces comes from a converter, and would show. Delete it.',
  ],
  [/^(#{2,6}\p{L}|#\p{Lu})/mu, 'Put a space after the # signs to make this a heading.'],
  [
    // \\server, C:\*.exe, CORP\$admin, and a path that also has a backslash before a sign or a line's end.
    /(?<![^\s("'])\\\\[\w?.]|\b[A-Z]:\\[*_.$#]|[A-Z%~]\\[.$]\w|\.\.\\\.|(?<!\\)\\[\p{L}\d][^\s\\]*\\([!-/:-@[\]-`{-~]|$)/mu,
    `Markdown would drop a backslash from this path. ${AS_CODE}`,
  ],
  [
    /\w\*\w+\*\d|(?<![\w\\])__([a-z]+__(\(|\.\w)|(init|main|proto|class)__)|\w\.__[a-z]+__/,
    EMPHASIS,
  ],
  [
    // Two lines with a tab between their words, which follows no list's number or bullet.
    /^((?![ \t>]*(\w{1,4}[.)]|\S)\t)(?=[^|\n]*[^\s|]\t+\S).*(\n|$)){2}/m,
    'The columns of this table would run together. Put | between its cells, and a row such as | --- | --- | under its top row.',
  ],
  [/\]\(https?:[^()\s]* +[^\s"'()]/, UNREAD_LINK],
];

/** What the parser has left as text, though it was meant as markup. */
const UNREAD: [RegExp, string][] = [
  [
    /(?<![\\ ])\[\^\w+\]| \[\^\d\d?\]/,
    'This footnote has no text. Add a line below such as "[^1]: text".',
  ],
  [/(?<!\\)\]\([^()\n]*\)|!\[[^\]]*\]\[/, UNREAD_LINK],
  [
    /(?<![\\*\w])\*\* ?\p{L}[^*\n]*\*\*/u,
    'These ** would show. Put spaces outside them, and none inside: **Note:** text.',
  ],
  [
    /^[ |:]*---[ :-]*\||^\|.*\|.*\|(?!\n[ |:]*---)$/m,
    `This table is not read. It needs a row of dashes with as many cells as its top row, and no empty line or comment between its rows. ${PIPE}`,
  ],
];

function findMatches(patterns: [RegExp, string][], text: string, firstLine = 1): LineError[] {
  return patterns.flatMap(([pattern, message]) => {
    // Cap the matches: an exported document can repeat one mistake thousands of times.
    const found = [...text.matchAll(new RegExp(pattern, `${pattern.flags}g`))].slice(0, 10);
    return found.map(({ index }) => ({ line: lineAt(text, index, firstLine), message }));
  });
}

function findCodeMistake(typed: string): string | undefined {
  const [fence] = /^(`{3,}|~{3,})/.exec(typed) ?? [];
  if (fence)
    return typed.trimEnd().slice(fence.length).endsWith(fence)
      ? undefined
      : `This block of code is never closed. End it with a line of ${fence}.`;
  return /^(\t|\s*(?=(\S+ ){8}))\p{Lu}\p{Ll}*,?( [\p{L}\d,.()'’%-]+){2,8}( .*)?(?<=[.!?])(\n|$)/u.test(
    typed,
  )
    ? 'An indented paragraph shows as code. Remove the indentation, or put code between two lines of ```.'
    : undefined;
}

/** Valid Markdown that would not come out as the writer meant it. */
export function findPitfalls({ text, prose, tree }: MarkdownSource, original: string): LineError[] {
  const lines = original.split('\n');
  const file = new VFile(text);
  linter.runSync(tree, file);
  const errors = file.messages
    // `[//]: # (a note)` is a comment.
    .filter(({ ancestors }) => !/^#?$/.test((ancestors?.at(-1) as { url?: string }).url ?? 'x'))
    .map(({ line = 1, ruleId = '', reason }) => ({ line, message: MESSAGES[ruleId] ?? reason }));

  visit(tree, (node, _, parent) => {
    const line = node.position?.start.line ?? 1;
    const typed = text.slice(...getRange(node));
    if (node.type === 'emphasis' && /^\*\.\w/.test(typed)) errors.push({ line, message: EMPHASIS });
    const message = node.type === 'code' && findCodeMistake(typed);
    if (message) errors.push({ line, message });
    // A word processor puts a tab after a bullet, and no empty line after the list.
    const isPasted = parent?.type === 'listItem' && /^\S{1,4}\t/.test(lines[line - 1] ?? '');
    const after = isPasted && node.type === 'paragraph' && /(?<=\n)\p{Lu}(?!\.\t)/u.exec(typed);
    if (after) errors.push({ line: lineAt(typed, after.index, line), message: AFTER_LIST });
    if (node.type !== 'text') return;
    errors.push(...findMatches(UNREAD, typed, line));
    if (parent?.type === 'tableCell' && /(?<!\\)`/.test(typed))
      errors.push({ line, message: `A | splits this code over two cells. ${PIPE}` });
  });
  // One line's first error usually explains its others.
  const all = [...errors, ...findMatches(PITFALLS, prose)].reverse();
  return [...new Map(all.map((error) => [error.line, error])).values()];
}
