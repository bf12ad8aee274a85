import type { Element, Nodes, Root } from 'hast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toHast } from 'mdast-util-to-hast';
import { gfm } from 'micromark-extension-gfm';
import type { Fault } from '../check/faults.ts';
import { decode, encodingFault } from './decode.ts';
import { slugOf } from './slug.ts';
import { textAt, type Source } from './source.ts';
import { parseYaml } from './yaml-file.ts';

const FRONT_MATTER = /^(\s*-{3,}[^\S\n]*\n)(.*?\n)??-{3,}[^\S\n]*(\n|$)/s;

// These stay text as typed. Footnotes and task lists would need words and labels of their own.
const NOT_READ = [
  'htmlFlow',
  'htmlText',
  'gfmFootnoteDefinition',
  'gfmFootnoteCall',
  'gfmPotentialFootnoteCall',
  'tasklistCheck',
];

// Pasted text has no-break spaces, after which # starts no heading and - no list.
const plainMarkers = (text: string): string =>
  text.replace(/^\p{Zs}*((#+|[-*+>]|\d+[.)])\p{Zs}+)*/gmu, (start) =>
    start.replace(/\p{Zs}/gu, ' '),
  );

/** The ids that the frame gives every page. */
const FRAME_IDS = ['main', 'site-links', 'first-section'];

export const plainText = (node: Nodes): string =>
  'children' in node ? node.children.map(plainText).join('') : 'value' in node ? node.value : '';

function headingsIn(node: Nodes): Element[] {
  if (node.type === 'element' && /^h\d$/.test(node.tagName)) return [node];
  return 'children' in node ? node.children.flatMap(headingsIn) : [];
}

/** The page's one h1 is its title, so the text's headings start at h2. Returns their anchors. */
function arrangeHeadings(body: Root, title: string | undefined): string[] {
  const [first] = body.children;
  if (first && headingsIn(first)[0] === first && plainText(first) === title) body.children.shift();

  const headings = headingsIn(body);
  const levels = [...new Set(headings.map(({ tagName }) => tagName))].sort();
  const ids = new Set(FRAME_IDS);
  return headings.map((heading) => {
    const words = slugOf(plainText(heading)) || 'section';
    let id = words;
    for (let count = 2; ids.has(id); count++) id = `${words}-${count}`;
    ids.add(id);
    heading.tagName = `h${Math.min(6, levels.indexOf(heading.tagName) + 2)}`;
    heading.properties.id = id;
    return id;
  });
}

/** Undefined for a file without front matter, which is no page. */
export function parseMarkdown(
  file: string,
  bytes: Uint8Array,
): { source?: Source; faults: Fault[] } | undefined {
  const text = plainMarkers(decode(bytes));
  const [frontMatter, opening = '', fields = ''] = FRONT_MATTER.exec(text) ?? [];
  if (!frontMatter) return undefined;
  const garbled = encodingFault(text);
  if (garbled) return { faults: [{ file, ...garbled }] };

  // Each part stands on blank lines, so that a fault names its line in the file.
  const blank = (part: string): string => part.replace(/[^\n]/g, '');
  const { source, faults } = parseYaml(file, Buffer.from(blank(opening) + fields));
  const tree = fromMarkdown(blank(frontMatter) + text.slice(frontMatter.length), {
    extensions: [gfm({ singleTilde: false }), { disable: { null: NOT_READ } }],
    mdastExtensions: [gfmFromMarkdown()],
  });
  const body = toHast(tree) as Root;
  const anchors = arrangeHeadings(body, textAt(source?.data, ['title']));
  return { source: source && { ...source, markdown: { body, anchors } }, faults };
}
