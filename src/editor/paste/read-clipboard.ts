import { fromDom } from 'hast-util-from-dom';
import { toMdast, type Options } from 'hast-util-to-mdast';
import type { Nodes, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { parseMarkdown } from '../../content/markdown/parse.ts';
import { getRange, parseSource } from '../../content/markdown/source.ts';
import { restoreEmphasis } from './emphasis.ts';
import { findLocalPictures } from './pictures.ts';
import { restoreStructure } from './structure.ts';
import { removeUnpublished } from './unpublished.ts';

/** A document from the clipboard. Its pictures are still to be described and uploaded. */
export interface Pasted {
  tree: Root;
  /** The bytes that came beside the document, by the address that it has for them. */
  files: Map<string, Blob>;
}

const CONVERSION: Options = {
  document: true,
  nodeHandlers: { comment: () => undefined },
  handlers: {
    'footnote-mark': (_, { properties }) => ({
      type: 'footnoteReference',
      identifier: String(properties.id),
    }),
    footnote: (state, node) => ({
      type: 'footnoteDefinition',
      identifier: String(node.properties.id),
      children: state.toFlow(state.all(node)),
    }),
  },
};

function someNode(tree: Root, test: (node: Nodes) => boolean): boolean {
  let isFound = false;
  visit(tree, (node) => void (isFound ||= test(node)));
  return isFound;
}

const isFormatted = ({ type }: Nodes) => !['root', 'paragraph', 'text', 'break'].includes(type);

/** Whether the document has no formatting of its own, and its text is Markdown already. */
function isMarkdown(tree: Root, plain: string): boolean {
  const squash = (text: string) => text.replace(/\s/g, '');
  // The plain text would bring back what was hidden.
  if (squash(toString(tree)) !== squash(plain)) return false;
  if (someNode(tree, (node) => isFormatted(node) && !['code', 'link'].includes(node.type)))
    return false;
  const source = parseSource(plain);
  const isBareAddress = (node: Nodes) =>
    node.type === 'link' && source.text[getRange(node)[0]] !== '[';
  // A mail program links the addresses in Markdown, but a link with words of its own is formatting.
  const hasLink = someNode(
    tree,
    (node) => node.type === 'link' && !node.url.includes(toString(node)),
  );
  return (
    !hasLink &&
    someNode(source.tree, (node) => isFormatted(node) && !isBareAddress(node)) &&
    parseMarkdown(plain).errors.length === 0
  );
}

function readFiles(pictures: File[], alt = ''): Pasted {
  const files = new Map(pictures.map((file, index) => [`file:${index}`, file]));
  const children = [...files.keys()].map((url) => ({
    type: 'paragraph' as const,
    children: [{ type: 'image' as const, url, alt }],
  }));
  return { tree: { type: 'root', children }, files };
}

/** Undefined where the clipboard's plain text is what the writer wants. */
export function readClipboard(data: DataTransfer, firstFootnote = 1): Pasted | undefined {
  const [html, plain] = [data.getData('text/html'), data.getData('text/plain')];
  const page = new DOMParser().parseFromString(html, 'text/html');
  const { body } = page;
  const files = findLocalPictures(body, data.getData('text/rtf'));
  removeUnpublished(page);

  // Beside a text, Word puts a picture of that text, which is of no use.
  const pictures = [...data.files].filter(({ type }) => type.startsWith('image/'));
  const images = body.querySelectorAll('img');
  if (pictures.length > 0 && !body.textContent.trim() && images.length < 2)
    return readFiles(pictures, images[0]?.alt);

  const isFromCodeEditor =
    body.querySelector<HTMLElement>(':scope > div:only-of-type')?.style.whiteSpace === 'pre';
  if (!html || isFromCodeEditor || /^https?:\S+$/.test(plain.trim())) return undefined;

  restoreStructure(body, firstFootnote);
  restoreEmphasis(body);
  const tree = toMdast(fromDom(body), CONVERSION);
  const root: Root = tree.type === 'root' ? tree : { type: 'root', children: [tree] };
  return isMarkdown(root, plain) ? undefined : { tree: root, files };
}
