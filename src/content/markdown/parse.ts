import type { Root } from 'hast';
import { toHast } from 'mdast-util-to-hast';
import type { LineError } from '../lines.ts';
import { normaliseMarkdown } from './normalise.ts';
import { arrangeHeadings } from './headings.ts';
import { checkComplexity, checkNestingDepth } from './limits.ts';
import { findPitfalls } from './pitfalls.ts';
import { parseSource } from './source.ts';
import { toNodes } from './to-nodes.ts';

const NO_ALT =
  'Say what the image shows, for those who cannot see it: ![A map of the network](map.png)';

// An <hr> and an arrow replace the footnotes' English labels, so nothing needs translating. The `_`
// prefix keeps footnote ids from colliding with heading ids.
const FOOTNOTES = { clobberPrefix: '_', footnoteLabelTagName: 'hr', footnoteBackContent: '↑' };

const toErrorResult = (error: LineError) => ({
  nodes: [],
  anchors: [],
  passages: [],
  errors: [error],
});

/**
 * Parses Markdown into `nodes` to render, heading `anchors`, and `passages`: the texts and URLs
 * that later stages check. Line numbers count from 1, at the start of `text`.
 */
export function parseMarkdown(text: string, title?: string) {
  const tooComplex = checkComplexity(text);
  if (tooComplex) return toErrorResult(tooComplex);
  const source = parseSource(text);
  const deep = checkNestingDepth(source.tree);
  if (deep) return toErrorResult(deep);

  const tree = normaliseMarkdown(source);
  const anchors = arrangeHeadings(tree, title);
  const { nodes, passages } = toNodes(toHast(tree, FOOTNOTES) as Root);
  const withoutAlt = passages.flatMap(({ at, text, line }) =>
    at.at(-1) === 'alt' && !text ? { line, message: NO_ALT } : [],
  );
  return { nodes, anchors, passages, errors: [...findPitfalls(source, text), ...withoutAlt] };
}
