import type { Root, RootContent } from 'hast';
import { toString } from 'mdast-util-to-string';
import type { MarkdownNode } from '../../schemas/content/plain-text.ts';
import { percentDecode } from '../percent-decode.ts';
import type { Path } from '../values.ts';

/** A run of text outside code, or the address of a link or an image. */
interface Passage {
  /** Where it stands in the nodes. */
  at: Path;
  line: number;
  text: string;
  refersTo?: 'link' | 'image';
}

/** React refuses text directly inside these, where the parser leaves line breaks. */
const WITHOUT_TEXT = ['table', 'thead', 'tbody', 'tr', 'ul', 'ol', 'blockquote'];

const KEPT = ['id', 'start', 'value', 'align'];

/** What a screen reader calls the parts of footnotes, by the marks that the parser gives them. */
const ROLES = {
  dataFootnotes: 'doc-endnotes',
  dataFootnoteRef: 'doc-noteref',
  dataFootnoteBackref: 'doc-backlink',
};

const decodeIfRelative = (address: string): string =>
  URL.canParse(address) ? address : percentDecode(address);

/** The tree as a page gets it, and each passage in it that the later stages read. */
export function toNodes(root: Root) {
  const passages: Passage[] = [];

  function convert(node: RootContent, at: Path, around: number): MarkdownNode {
    const line = node.position?.start.line ?? around;
    function recordPassage(
      text: string,
      within: Path = [],
      refersTo?: Passage['refersTo'],
    ): string {
      passages.push({ at: [...at, ...within], line, text, refersTo });
      return text;
    }
    if (node.type !== 'element') return recordPassage(toString(node));

    const { tagName, properties } = node;
    if (tagName === 'hr') return ['hr', {}];
    if (tagName === 'code') return ['code', {}, toString(node).replace(/\n$/, '')];
    if (tagName === 'img') {
      const src = recordPassage(decodeIfRelative(String(properties.src)), [1], 'image');
      return ['img', { src, alt: recordPassage(String(properties.alt ?? '').trim(), [1, 'alt']) }];
    }
    const kept = Object.entries(properties).filter(([name]) => KEPT.includes(name));
    const props = Object.fromEntries(kept.map(([name, value]) => [name, String(value)]));
    const [, role] = Object.entries(ROLES).find(([mark]) => mark in properties) ?? [];
    if (role) props.role = role;
    if (tagName === 'a') {
      // The parser has escaped the braces of a placeholder.
      const href = String(properties.href).replace(/%7B(\w+)%7D/g, '{$1}');
      props.href = role ? href : recordPassage(href, [1, 'href'], 'link');
    }
    const children = node.children
      .filter(({ type }) => type !== 'text' || !WITHOUT_TEXT.includes(tagName))
      .map((child, index) => convert(child, [...at, index + 2], line));
    return [tagName, props, ...children];
  }

  const blocks = root.children.filter(({ type }) => type === 'element');
  return { nodes: blocks.map((node, index) => convert(node, [index], 1)), passages };
}
