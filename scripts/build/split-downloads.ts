import postcss, { AtRule, type Container, type Declaration, type Root } from 'postcss';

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

/** Sets a stylesheet's fonts and artwork apart, so that the rest can paint without a request. */
export function splitDownloads(stylesheet: string): { css: string; downloads: string } {
  const root = postcss.parse(stylesheet);
  return {
    css: only(root, (declaration) => !isDownload(declaration)),
    downloads: only(root, isDownload),
  };
}
