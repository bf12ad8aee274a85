import type { Element, RootContent } from 'hast';
import { unescape } from 'node:querystring';
import type * as z from 'zod';
import type { References } from '../../../schemas/content/fields.ts';
import type { MarkdownNode } from '../../../schemas/content/markdown.ts';
import type { Fault } from '../check/faults.ts';
import { suggest } from '../check/suggest.ts';
import { plainText } from './markdown-file.ts';
import { fillPlaceholders, type Placeholders } from './placeholders.ts';
import type { Source } from './source.ts';

/** React refuses text directly inside these, where the parser leaves line breaks. */
const WITHOUT_TEXT = ['table', 'thead', 'tbody', 'tr', 'ul', 'ol', 'blockquote'];

interface Context {
  /** The page's own, for a link that is only an anchor. */
  path: string;
  refs: Pick<References, 'link' | 'image'>;
  placeholders: Placeholders;
}

/** The text of a Markdown file, with its placeholders filled and its links and images checked. */
export async function readBody(
  { file, markdown }: Source,
  { path, refs, placeholders }: Context,
): Promise<{ body: MarkdownNode[]; faults: Fault[] }> {
  const faults: Fault[] = [];
  const report = (line: number, message: string): void => void faults.push({ file, line, message });

  function filled(text: string, line: number): string {
    const result = fillPlaceholders(text, placeholders) as string;
    for (const { 0: name, index } of result.matchAll(/\{[\p{L}\d_]+\}/gu)) {
      const known = Object.keys(placeholders).map((each) => `{${each}}`);
      const advice = suggest(
        name,
        known,
        'To show it as it is, put it between backticks, as code.',
      );
      report(
        line + result.slice(0, index).split('\n').length - 1,
        `Unknown placeholder ${name}. ${advice}`,
      );
    }
    return result;
  }

  async function checked<Value>(field: z.ZodType<Value, string>, address: string, line: number) {
    const { data, error } = await field.safeParseAsync(address);
    for (const { message } of error?.issues ?? []) report(line, message);
    return data;
  }

  async function link(node: Element, line: number): Promise<MarkdownNode[]> {
    // The parser has escaped the braces of a placeholder.
    const address = filled(String(node.properties.href).replace(/%7B(\w+)%7D/g, '{$1}'), line);
    const children = await convert(node.children, line);
    // An unencrypted address in the running text is mentioned, and was not meant as a link.
    if (/^http:/.test(address) && address.endsWith(plainText(node))) return children;
    const isAnchor = address.startsWith('#');
    const href = await checked(refs.link, isAnchor ? path + address : address, line);
    return [['a', { href: isAnchor ? address : href }, ...children]];
  }

  async function image({ properties }: Element, line: number): Promise<MarkdownNode> {
    const alt = filled(String(properties.alt ?? '').trim(), line);
    if (!alt)
      report(
        line,
        'Say what the image shows, for those who cannot see it: ![A map of the network](map.png)',
      );
    const src = String(properties.src);
    const picture = await checked(refs.image, URL.canParse(src) ? src : unescape(src), line);
    return ['img', { ...picture, alt }];
  }

  async function element(node: Element, line: number): Promise<MarkdownNode[]> {
    const { tagName, properties } = node;
    if (tagName === 'a') return link(node, line);
    if (tagName === 'img') return [await image(node, line)];
    if (tagName === 'code') return [['code', {}, plainText(node).replace(/\n$/, '')]];
    const kept = Object.entries(properties).filter(([name]) =>
      ['id', 'start', 'align'].includes(name),
    );
    const children = node.children.filter(
      (child) => child.type !== 'text' || !WITHOUT_TEXT.includes(tagName),
    );
    const props = Object.fromEntries(kept.map(([name, value]) => [name, String(value)]));
    return [[tagName, props, ...(await convert(children, line))]];
  }

  async function convert(nodes: RootContent[], around: number): Promise<MarkdownNode[]> {
    const converted = nodes.map((node) => {
      const line = node.position?.start.line ?? around;
      return node.type === 'element' ? element(node, line) : [filled(plainText(node), line)];
    });
    return (await Promise.all(converted)).flat();
  }

  const blocks = markdown?.body.children.filter(({ type }) => type === 'element') ?? [];
  return { body: await convert(blocks, 1), faults };
}
