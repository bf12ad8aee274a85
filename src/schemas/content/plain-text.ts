/** Markdown as a page gets it: elements and text, and never HTML to parse. */
export type MarkdownNode =
  | string
  | [tag: string, props: Record<string, string | number | undefined>, ...children: MarkdownNode[]];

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
