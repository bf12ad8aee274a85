import type { Root } from 'hast';
import { toHast } from 'mdast-util-to-hast';
import type { LineError } from '../lines.ts';
import { normaliseMarkdown } from './normalise.ts';
import { arrangeHeadings } from './headings.ts';
import { tooComplexToParse, tooDeep } from './limits.ts';
import { findPitfalls } from './pitfalls.ts';
import { parseSource } from './source.ts';
import { toNodes } from './to-nodes.ts';

const NO_ALT =
  'Say what the image shows, for those who cannot see it: ![A map of the network](map.png)';

// A rule and an arrow need no words in any language. No heading's id starts with an underscore.
const FOOTNOTES = { clobberPrefix: '_', footnoteLabelTagName: 'hr', footnoteBackContent: '↑' };

const refused = (error: LineError) => ({ nodes: [], anchors: [], passages: [], errors: [error] });

/** Lines count from 1, at the start of the Markdown. */
export function parseMarkdown(text: string, title?: string) {
  const tooComplex = tooComplexToParse(text);
  if (tooComplex) return refused(tooComplex);
  const source = parseSource(text);
  const deep = tooDeep(source.tree);
  if (deep) return refused(deep);

  const tree = normaliseMarkdown(source);
  const anchors = arrangeHeadings(tree, title);
  const { nodes, passages } = toNodes(toHast(tree, FOOTNOTES) as Root);
  const withoutAlt = passages.flatMap(({ at, text, line }) =>
    at.at(-1) === 'alt' && !text ? { line, message: NO_ALT } : [],
  );
  return { nodes, anchors, passages, errors: [...findPitfalls(source, text), ...withoutAlt] };
}
