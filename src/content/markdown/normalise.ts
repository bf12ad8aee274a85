import type { List, ListItem, Root, RootContent } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { parseMonth } from '../../schemas/content/date.ts';
import { breakLines } from './line-breaks.ts';
import { getRange, type MarkdownSource } from './source.ts';

/** The ways in which a hostile address is written so that nobody follows it. */
const DEFANGED = /[[({](\.|:|:\/\/|@|dot|at)[\])}]|\\[.:]/i;

/** Unencrypted, internal or invented: in the running text, it is mentioned and not meant as a link. */
const MENTIONED = /^http:|(\.(local|lan|internal|corp|example)|[@/.]example\.(com|net|org))$/i;

const BLANK = /^#*(\s|&nbsp;)*(\{#[^{}]*\})?$/;

function readItemStart(item: ListItem, text: string): { number: string; word: string } {
  const [, number = '', word = ''] =
    /^(\d+[.)])\s+(?:(?:og|til|[-–]) \d+\. )?[*_]*(\p{L}*)/u.exec(text.slice(...getRange(item))) ??
    [];
  return { number, word: word.toLowerCase() };
}

/** In Danish, "3. marts" and "1. kvartal" start as an entry of a numbered list does. */
const isDate = ({ word }: { word: string }): boolean =>
  ['kvartal', 'halvår'].includes(word) ||
  (word.length > 2 && word !== 'may' && parseMonth(word) > 0);

/** Markdown would renumber the items. That is allowed only if all of them are typed as "1.". */
function keepTypedNumbers(list: List, text: string): RootContent[] {
  const starts = list.children.map((item) => readItemStart(item, text));
  const numbers = starts.map(({ number }) => parseInt(number));
  if (starts.every(isDate))
    return list.children.flatMap(({ children }, index) => {
      const [first] = children;
      if (first?.type === 'paragraph')
        first.children.unshift({ type: 'text', value: `${starts[index]?.number} ` });
      return children;
    });

  if (numbers.some((number) => number > 1) || starts.some(isDate))
    list.children.forEach((item, index) => {
      const value = numbers[index];
      if (index > 0 && value !== Number(numbers[index - 1]) + 1)
        item.data = { hProperties: { value: String(value) } };
    });
  return [list];
}

/** The tree, corrected where Markdown's own reading is not the writer's. */
export function normaliseMarkdown({ text, tree: parsed }: MarkdownSource): Root {
  const tree = structuredClone(parsed);
  visit(tree, 'link', (link, index = 0, parent) => {
    const [start, end] = getRange(link);
    if (/[[<]/.test(text.charAt(start))) return;
    const [rest = ''] = text.slice(end, end + 255).split(/\s/);
    if (
      MENTIONED.test(link.url.replace(/(?<=\w)\/.*/, '')) ||
      DEFANGED.test(text.slice(start, end) + rest)
    )
      parent?.children.splice(index, 1, ...link.children);
    return SKIP;
  });
  visit(tree, 'list', (list, index = 0, parent) => {
    if (list.ordered)
      parent?.children.splice(index, 1, ...(keepTypedNumbers(list, text) as never[]));
  });
  // Drop the empty paragraphs and headings that word processors export as spacing.
  tree.children = tree.children.filter((node) => !BLANK.test(text.slice(...getRange(node))));
  breakLines(tree, text);
  return tree;
}
