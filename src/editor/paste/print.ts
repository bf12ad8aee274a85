import type { Root } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';

const OPTIONS: Options = {
  bullet: '-',
  rule: '-',
  extensions: [gfmToMarkdown({ tablePipeAlign: false })],
  handlers: {
    break: (_node, _parent, { stack }) => (stack.includes('tableCell') ? '<br>' : '<br>\n'),
  },
  // Plain text in Markdown, but the site or its content check would take these for marks.
  unsafe: [
    { character: '%', after: '%' },
    { character: '=', after: '=' },
    { character: '^', before: ' ' },
    { character: '#', before: '>' },
    { character: '|' },
  ].map((pattern) => ({
    ...pattern,
    inConstruct: 'phrasing',
    notInConstruct: ['autolink', 'destinationRaw', 'destinationLiteral'],
  })),
};

export const printMarkdown = (tree: Root): string => toMarkdown(tree, OPTIONS).trim();
