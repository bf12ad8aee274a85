import type { HTMLElement } from 'node-html-parser';
import postcss, { AtRule, type Container, type Declaration, type Root } from 'postcss';
import { PurgeCSS, type ExtractorResultDetailed } from 'purgecss';
import { dropUnreferenced } from './drop-unreferenced';

function selectorParts(page: HTMLElement): ExtractorResultDetailed {
  const elements = page.querySelectorAll('*');
  const attributes = elements.flatMap((element) => Object.entries(element.attributes));
  return {
    attributes: {
      names: attributes.map(([name]) => name.toLowerCase()),
      values: attributes.map(([, value]) => value),
    },
    classes: elements.flatMap((element) => element.classList.value),
    ids: elements.map((element) => element.id),
    tags: elements.map((element) => element.rawTagName),
    undetermined: [],
  };
}

/** Whether a declaration costs a request. A font face goes whole, and a `local()` one is free. */
function isDownload(declaration: Declaration): boolean {
  const { parent } = declaration;
  const isFace = parent instanceof AtRule && parent.name === 'font-face';
  return (isFace ? parent : declaration).toString().includes('url(');
}

function only(root: Root, keep: (declaration: Declaration) => boolean): string {
  const copy = root.clone();
  const unwanted: Declaration[] = [];
  copy.walkDecls((declaration) => {
    if (!keep(declaration)) unwanted.push(declaration);
  });
  unwanted.forEach((declaration) => declaration.remove());
  dropEmpty(copy);
  return copy.toString();
}

function dropEmpty(container: Container): void {
  container.each((node) => {
    if (!('nodes' in node) || !node.nodes) return;
    dropEmpty(node);
    if (node.nodes.length === 0) node.remove();
  });
}

/** The part of a stylesheet that a page needs until its scripts run, with fonts and artwork apart. */
export async function usedCss(
  page: HTMLElement,
  stylesheet: string,
): Promise<{ css: string; downloads: string }> {
  const html = page.toString();
  const [purged] = await new PurgeCSS().purge({
    content: [{ raw: html, extension: 'html' }],
    css: [{ raw: stylesheet }],
    defaultExtractor: () => selectorParts(page),
    // PurgeCSS takes a selector of pseudo-classes alone, as in `:where(:hover)`, for unused.
    safelist: [/^:(?!host)/],
    blocklist: [':host'],
  });

  const root = postcss.parse(purged?.css ?? '');
  dropUnreferenced(root, html);
  return {
    css: only(root, (declaration) => !isDownload(declaration)),
    downloads: only(root, isDownload),
  };
}
