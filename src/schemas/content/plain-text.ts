import type { MarkdownNode } from './markdown.ts';

const INLINE = ['a', 'code', 'del', 'em', 'strong', 'span', 'sup'];

/** The words alone, with a line break after each paragraph, heading, entry and cell. */
export function toPlainText(nodes: MarkdownNode[]): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return node;
      const [tag, { role }, ...children] = node;
      // The number and the arrow of a footnote are no words.
      if (tag === 'a' && role) return '';
      return toPlainText(children) + (INLINE.includes(tag) ? '' : '\n');
    })
    .join('');
}
