import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { visit } from 'unist-util-visit';

/** Markdown with its syntax tree. Every line stands where the editor typed it. */
export interface MarkdownSource {
  text: string;
  /** The text with its code blanked out. */
  prose: string;
  tree: Root;
}

/** Stands for `<br>`. No file holds it, since decoding makes it a space. */
export const LINE_BREAK = '\u2028';

const SYNTAX = {
  // HTML stays text, and a tick box would need a label.
  extensions: [
    gfm({ singleTilde: false }),
    { disable: { null: ['htmlFlow', 'htmlText', 'tasklistCheck'] } },
  ],
  // The extension's second search for addresses would link one that the writer has escaped.
  mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
};

export const getRange = ({ position }: Nodes): [start: number, end: number] => [
  position?.start.offset ?? 0,
  position?.end.offset ?? 0,
];

function maskCode(text: string, tree: Root): string {
  const letters = text.split('');
  visit(tree, ['code', 'inlineCode'], (node) => {
    const [start, end] = getRange(node);
    // An indented comment is still private.
    if (/^\s*(<!--|%%)/.test(text.slice(start, end))) return;
    for (let at = start; at < end; at++) if (letters[at] !== '\n') letters[at] = '\ufdd2';
  });
  return letters.join('');
}

// Pasted text has no-break spaces, after which # starts no heading and - no list.
const normaliseMarkers = (text: string): string =>
  text.replace(/^\p{Zs}*((#+|[-*+>]|\d+[.)])\p{Zs}+)*/gmu, (start) =>
    start.replace(/\p{Zs}/gu, ' '),
  );

/** Common syntax from other tools, and how to rewrite each as Markdown. */
const REWRITES: [RegExp, (typed: string) => string][] = [
  // The comments of HTML and of Obsidian. `%%i` is a variable of a batch file, and closes none.
  [/(?<!\\)(<!--[^]*?-->|%%(?:(?!%%)[^])*%%(?!\w))/g, (comment) => comment.replace(/.+/g, '')],
  [/(?<!\\)<br ?\/?>/gi, () => LINE_BREAK],
  // A word processor's bullets.
  [/(?<=^[ \t]*)[•·●▪◦\uf0b7]\p{Zs}*[\p{Zs}\t]/gmu, () => '- '],
  [/(?<=^[ \t]*)[o§\uf0a7]\t/gm, (bullet) => (bullet === 'o\t' ? '  - ' : '    - ')],
  [/(?<=^[ \t>]*[-+*] )\[[ x]\](?= )/gim, (box) => (box === '[ ]' ? '☐' : '☑')],
  // A file's name with spaces, which may hold brackets too.
  [
    /(?<=\]\()(?=(?:[^()\n]|\([^()\n ]*\)){1,255}(?: \S|\([^()\n]* ))(?:[^()<>"\n]|\([^()<>"\n]*\)){1,255}\.\w{2,5}(?:#page=\d+)?(?=\))/g,
    (name) => `<${name}>`,
  ],
];

/** The text after the first rewrite that applies to it, outside code. */
function applyFirstRewrite({ text, prose }: MarkdownSource): string | undefined {
  for (const [pattern, rewrite] of REWRITES) {
    let [result, end] = ['', 0];
    for (const { 0: typed, index } of prose.matchAll(pattern)) {
      result += text.slice(end, index) + rewrite(text.slice(index, index + typed.length));
      end = index + typed.length;
    }
    if (end > 0) return result + text.slice(end);
  }
  return undefined;
}

/** Parses again after each rewrite, since only the parser knows what is code. */
export function parseSource(typed: string): MarkdownSource {
  const text = normaliseMarkers(typed);
  const tree = fromMarkdown(text, SYNTAX);
  const source = { text, tree, prose: maskCode(text, tree) };
  const next = applyFirstRewrite(source);
  return next === undefined ? source : parseSource(next);
}
