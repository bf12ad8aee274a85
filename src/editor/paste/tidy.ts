// Brings a converted tree within what the site's Markdown can say, and its content check accepts.

import type { Link, Nodes, Parents, PhrasingContent, Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { checkLink } from '../../content/resolve/links.ts';

/**
 * A word that Markdown would change or the site would fill in, such as C:\Temp or {id}, without the
 * punctuation around it. It stays as it is only in code.
 */
const LITERAL =
  /(?![("“'‘])\S*?(?:\{[^{}]{0,60}\}|[\\{]|\b[A-Z]:[*_])\S*?(?=[.,;:!?)"”'’]*(?:\s|$))/g;

const NO_TARGETS = { pages: [], downloads: [], serviceIds: [] };

const text = (value: string) => ({ type: 'text', value }) as const;
const code = (value: string) => ({ type: 'inlineCode', value }) as const;

const isBlank = (node: Nodes): boolean =>
  node.type === 'break' || (node.type === 'text' && !node.value.trim());

/** Replaces each node with what `change` returns for it, from the leaves to the root. */
export function rewrite(parent: Parents, change: (node: RootContent) => RootContent[]): void {
  const children: RootContent[] = parent.children;
  parent.children = children.flatMap((child) => {
    if ('children' in child) rewrite(child, change);
    return change(child);
  }) as never[];
}

function protectLiterals(value: string): PhrasingContent[] {
  const literals = value.match(LITERAL) ?? [];
  return value
    .split(LITERAL)
    .flatMap((part, at) => [part && text(part), literals[at] && code(literals[at])])
    .filter((node) => typeof node === 'object');
}

/** Takes the spaces and line breaks off both ends of the children, and returns them. */
function trim({ children }: { children: PhrasingContent[] }) {
  const [before, after]: [PhrasingContent[], PhrasingContent[]] = [[], []];
  while (children[0] && isBlank(children[0])) before.push(...children.splice(0, 1));
  while (children.at(-1) && isBlank(children.at(-1) as Nodes))
    after.unshift(...children.splice(-1));
  const [first, last] = [children[0], children.at(-1)];
  if (first?.type === 'text' && first.value !== (first.value = first.value.trimStart()))
    before.push(text(' '));
  if (last?.type === 'text' && last.value !== (last.value = last.value.trimEnd()))
    after.unshift(text(' '));
  return { before, after };
}

/** A cell's paragraphs, entries and code as lines, since a cell can hold no blocks. */
function toLines(nodes: RootContent[]): PhrasingContent[][] {
  const lines: PhrasingContent[][] = [[]];
  for (const node of nodes) {
    if (node.type === 'code') lines.push(...node.value.split('\n').map((it) => [code(it)]), []);
    else if (node.type === 'list') {
      for (const [index, item] of node.children.entries()) {
        const [first = [], ...rest] = toLines(item.children);
        const marker = node.ordered ? `${(node.start ?? 1) + index}. ` : '– ';
        lines.push([text(marker), ...first], ...rest, []);
      }
    } else if (['paragraph', 'heading', 'blockquote'].includes(node.type))
      lines.push(...toLines((node as Parents).children), []);
    else if (node.type !== 'thematicBreak') lines.at(-1)?.push(node as PhrasingContent);
  }
  return lines.filter((line) => !line.every(isBlank));
}

/** The link as the site can publish it, or only its words. */
function mendLink(link: Link, notes: string[]): PhrasingContent[] {
  const url = URL.parse(link.url);
  const isRedirect = /^(www\.)?google\.\w+\/url$/.test(`${url?.host}${url?.pathname}`);
  const target = (isRedirect && url?.searchParams.get('q')) || link.url;
  const secure = target.trim().replace(/^http:/i, 'https:');
  const address = secure.startsWith('https:') ? secure.replaceAll(' ', '%20') : secure;
  if (checkLink(address, NO_TARGETS)) {
    if (!address.startsWith('#'))
      notes.push(`“${toString(link)}” is no longer a link, since a visitor cannot open ${target}`);
    return link.children;
  }
  if (/^http:/i.test(target)) notes.push(`${target} now starts with https. Check that it opens.`);
  return [{ ...link, url: address, title: null }];
}

/** Returns what the writer should know of the changes. */
export function tidy(tree: Root): string[] {
  const notes: string[] = [];
  const hasTitle = tree.children.some((node) => node.type === 'heading' && node.depth === 1);
  rewrite(tree, (node) => {
    switch (node.type) {
      case 'text':
        // Word pads with no-break spaces. One that ties a number to its unit stays.
        return protectLiterals(node.value.replace(/\s{2,}|[^\S\u00a0]/g, ' '));
      case 'code':
        return node.value.trim() ? [{ ...node, value: node.value.replace(/\u00a0/g, ' ') }] : [];
      case 'inlineCode': {
        const [before, value = '', after] = node.value.replace(/\s/g, ' ').split(/(\S(?:.*\S)?)/);
        return [before && text(' '), value && code(value), after && text(' ')].filter(
          (part) => typeof part === 'object',
        );
      }
      case 'strong':
      case 'emphasis':
      case 'delete':
      case 'link': {
        const { before, after } = trim(node);
        if (node.children.length === 0) return before;
        return [...before, ...(node.type === 'link' ? mendLink(node, notes) : [node]), ...after];
      }
      case 'heading':
      case 'paragraph':
        trim(node);
        // The page's title is its one heading of the first level.
        if (node.type === 'heading' && hasTitle && node.depth < 6) node.depth++;
        return node.children.length > 0 ? [node] : [];
      case 'tableCell':
        node.children = toLines(node.children).flatMap((line) => [{ type: 'break' }, ...line]);
        trim(node);
        return [node];
      case 'listItem':
      case 'list':
      case 'blockquote':
        if (node.type !== 'blockquote') node.spread = false;
        return node.children.length > 0 ? [node] : [];
      default:
        return [node];
    }
  });
  return [...new Set(notes)];
}
