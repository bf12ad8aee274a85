export const selectAll = (root: ParentNode, selector: string): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

export const unwrap = (element: Element): void => element.replaceWith(...element.childNodes);

/** Puts an element of another name in its place, with the same children. */
export function rename(element: Element, name: string): HTMLElement {
  const renamed = element.ownerDocument.createElement(name);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
  return renamed;
}

export const listTextNodes = (node: Node): Text[] =>
  node.nodeType === node.TEXT_NODE ? [node as Text] : [...node.childNodes].flatMap(listTextNodes);
