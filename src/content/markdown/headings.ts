import type { Heading, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { slugify } from '../slug.ts';

/** The ids that the page layout uses, which a heading must not take. */
export const FRAME_IDS = [
  'main',
  'site-links',
  'first-section',
  'early-hotline',
  'search-results',
  'drawn',
];

/** Takes `{#scope}` off the end of a heading, and returns `scope`. */
function takeOwnId({ children }: Heading): string | undefined {
  const last = children.at(-1);
  const [mark, id] = (last?.type === 'text' && /\s*\{ ?#([^\s{}]+) ?\}$/.exec(last.value)) || [];
  if (mark && last?.type === 'text') last.value = last.value.slice(0, -mark.length);
  return id;
}

/** The page's one h1 is its title, so the text's headings start at h2. Returns their anchors. */
export function arrangeHeadings(tree: Root, title: string | undefined): string[] {
  const ownIds = new Map<Heading, string | undefined>();
  visit(tree, 'heading', (heading) => void ownIds.set(heading, takeOwnId(heading)));
  const [first] = tree.children;
  if (first?.type === 'heading' && toString(first) === title) {
    tree.children.shift();
    ownIds.delete(first);
  }

  const levels = [...new Set([...ownIds.keys()].map(({ depth }) => depth))].sort();
  const used = new Set(FRAME_IDS);
  const counts = new Map<string, number>();
  return [...ownIds].map(([heading, ownId]) => {
    const words = ownId ?? (slugify(toString(heading)) || 'section');
    let id = words;
    while (used.has(id)) {
      counts.set(words, (counts.get(words) ?? 1) + 1);
      id = `${words}-${counts.get(words)}`;
    }
    used.add(id);
    const level = Math.min(6, levels.indexOf(heading.depth) + 2);
    heading.data = { hName: `h${level}`, hProperties: { id } };
    return id;
  });
}
