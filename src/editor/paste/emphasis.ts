import { listTextNodes, rename, selectAll, unwrap } from './dom.ts';

const HEADINGS = 'h1, h2, h3, h4, h5, h6, th';
const MONOSPACE = /^[^,]*(mono(?!type)|courier|consolas|menlo|monaco|source code)/i;

/** Whether an element turns a format on or off. Undefined leaves it to those around it. */
type Switch = (element: HTMLElement) => boolean | undefined;

const switchBy =
  (tags: string, property: string, isOn: RegExp): Switch =>
  (element) => {
    const value = element.style?.getPropertyValue(property);
    return value && value !== 'inherit' ? isOn.test(value) : element.matches(tags) || undefined;
  };

/** From the innermost element to the outermost. */
const FORMATS: Record<string, Switch> = {
  code(element) {
    if (element.matches('code, kbd, samp, tt')) return true;
    // A web page's own typeface stands on its paragraphs, and says nothing of code.
    const family = element.style?.fontFamily || element.getAttribute('face');
    return family ? element.matches('span, font') && MONOSPACE.test(family) : undefined;
  },
  s: (element) =>
    element.matches('s, strike, [style*="line-through"]:not([style*="text-line-through"])') ||
    undefined,
  em: switchBy('i, em', 'font-style', /italic|oblique/),
  strong: switchBy('b, strong', 'font-weight', /bold|[6-9]00/),
};

const hasFormat = (element: HTMLElement | null, read: Switch): boolean =>
  element ? (read(element) ?? hasFormat(element.parentElement, read)) : false;

function listFormats({ parentElement }: Text): string[] {
  if (parentElement?.closest('pre')) return [];
  const formats = Object.entries(FORMATS).flatMap(([name, read]) =>
    hasFormat(parentElement, read) ? name : [],
  );
  return parentElement?.closest(HEADINGS) ? formats.filter((name) => name !== 'strong') : formats;
}

/** A word processor has no block of code, only paragraphs in a typewriter's font. */
function joinCodeLines(body: HTMLElement): void {
  let block: HTMLElement | undefined;
  for (const paragraph of selectAll(body, 'p:not(:is(li, td, th) p)')) {
    const texts = listTextNodes(paragraph).filter(({ data }) => data.trim());
    const continues = block === paragraph.previousElementSibling;
    const isCode = texts.every((text) => listFormats(text).includes('code'));
    if (!isCode || paragraph.querySelector('img, a, code') || (texts.length === 0 && !continues))
      continue;
    for (const text of listTextNodes(paragraph)) text.data = text.data.replace(/\r?\n/g, ' ');
    if (continues) block?.append('\n', rename(paragraph, 'span'));
    else block = rename(paragraph, 'pre');
  }
}

/**
 * Marks each run of text with what it looks like, whether by tags or by styles. Google Docs, for
 * one, wraps everything in a `<b>` that is not bold, and makes bold with a `<span>`.
 */
export function restoreEmphasis(body: HTMLElement): void {
  joinCodeLines(body);
  const runs = listTextNodes(body).map((text) => ({ text, formats: listFormats(text) }));
  const marks = 'b, strong, i, em, s, strike, u, mark, var, :is(code, kbd, samp, tt):not(pre *)';
  for (const mark of selectAll(body, marks)) unwrap(mark);
  for (const { text, formats } of runs) {
    // The white space between two rows or entries is no text.
    if (text.parentElement?.matches('ul, ol, table, thead, tbody, tr') && !text.data.trim())
      continue;
    let inner: ChildNode = text;
    for (const name of formats) {
      const outer = body.ownerDocument.createElement(name);
      inner.replaceWith(outer);
      outer.append(inner);
      inner = outer;
    }
  }
}
