import type { Image } from 'mdast';
import { visit } from 'unist-util-visit';
import { readEmbeddedPicture } from './pictures.ts';
import { printMarkdown } from './print.ts';
import type { Pasted } from './read-clipboard.ts';
import { rewrite, tidy } from './tidy.ts';

interface PictureServices {
  /** Asks what each picture shows. Undefined if the writer cancels. */
  describe: (pictures: Blob[]) => Promise<string[] | undefined>;
  /** Returns the picture's address. */
  upload: (picture: Blob, description: string) => Promise<string>;
}

/** A description holds no code, so it cannot keep the signs that need code. */
export const toDescription = (typed: string): string => typed.replace(/[\s\\{}]+/g, ' ').trim();

/** Word fills in a picture's path, and a camera its file's name. Neither says what it shows. */
const readDescription = ({ alt }: Image): string =>
  /\\|\.(png|jpe?g|gif|webp)$/i.test(alt ?? '') ? '' : toDescription(alt ?? '');

function describeMissing(node: Image, number: number): string {
  const name = `Picture ${number}${node.alt ? ` (“${node.alt}”)` : ''}`;
  const remedy = 'Save it as a file, and add it with the Picture button';
  return /^https?:/.test(node.url)
    ? `${name} was left out, since it is on another site. ${remedy}: ${node.url}`
    : `${name} was left out, since it could not be read. ${remedy}.`;
}

/** The Markdown, and what the writer should know of it. Undefined if they cancel. */
export async function convertPasted(
  { tree, files }: Pasted,
  { describe, upload }: PictureServices,
) {
  const nodes: Image[] = [];
  visit(tree, 'image', (node) => void nodes.push(node));
  const pictures = await Promise.all(
    nodes.map(async (node) => ({
      node,
      file: files.get(node.url) ?? (await readEmbeddedPicture(node.url)),
      alt: readDescription(node),
    })),
  );

  const undescribed = pictures.filter(({ file, alt }) => file && !alt);
  if (undescribed.length > 0) {
    const answers = await describe(undescribed.flatMap(({ file }) => file ?? []));
    if (!answers) return undefined;
    undescribed.forEach((picture, index) => (picture.alt = toDescription(answers[index] ?? '')));
  }

  const missing: Image[] = [];
  for (const { node, file, alt } of pictures) {
    const url = file && (await upload(file, alt).catch(() => undefined));
    if (url) Object.assign(node, { url, alt, title: null });
    else missing.push(node);
  }
  rewrite(tree, (node) => (node.type === 'image' && missing.includes(node) ? [] : [node]));
  const notes = missing.map((node) => describeMissing(node, nodes.indexOf(node) + 1));
  notes.push(...tidy(tree));
  return { markdown: printMarkdown(tree), notes };
}
