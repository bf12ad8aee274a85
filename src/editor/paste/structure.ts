// Word processors show structure in ways of their own. These steps turn it into HTML's elements.

import { rename, selectAll, unwrap } from './dom.ts';

const WORD_LIST = /mso-list:\s*(l\d+) level(\d+)/;

/** Word has paragraphs with a level in their style, and the bullet or number as text. */
function buildWordLists(body: HTMLElement): void {
  let open: { list: HTMLElement; level: number; id: string }[] = [];
  for (const paragraph of selectAll(body, 'p[style*="mso-list"]')) {
    const [, id, depth] = WORD_LIST.exec(paragraph.getAttribute('style') ?? '') ?? [];
    if (!id) continue;
    const level = Number(depth);
    const marker = paragraph.querySelector('[style*="mso-list:Ignore" i]');
    const sign = marker?.textContent.trim() ?? '';
    marker?.remove();

    if (paragraph.previousElementSibling !== open[0]?.list) open = [];
    open = open.filter((each) => each.level < level || (each.level === level && each.id === id));
    if (open.at(-1)?.level !== level) {
      const list = body.ownerDocument.createElement(/\d|\w[.)]/.test(sign) ? 'ol' : 'ul');
      list.setAttribute('start', /(\d+)\W*$/.exec(sign)?.[1] ?? '1');
      if (open.length > 0) open.at(-1)?.list.append(list);
      else paragraph.before(list);
      open.push({ list, level, id });
    }
    open.at(-1)?.list.append(rename(paragraph, 'li'));
  }
}

/** Word's and LibreOffice's. They are numbered from `first`, after those that the text has. */
function markFootnotes(body: HTMLElement, first: number): void {
  const notes = selectAll(body, 'div[id]').filter(({ id }) =>
    /^(ftn|edn|sdfootnote|sdendnote)\d+$/.test(id),
  );
  for (const [index, note] of notes.entries()) {
    const back = note.querySelector('a[href*="#"]');
    const name = back?.getAttribute('href')?.replace(/.*#/, '');
    const mark = selectAll(body, 'a[name]').find((it) => it.getAttribute('name') === name);
    back?.remove();
    if (mark) rename(mark, 'footnote-mark').id = rename(note, 'footnote').id = `${first + index}`;
    else note.remove();
  }
  for (const rule of selectAll(body, '[style*="mso-element:"][style*="note-list"] > hr'))
    rule.remove();
}

function simplifyTables(body: HTMLElement): void {
  for (const table of selectAll(body, 'table').reverse()) {
    for (const caption of selectAll(table, 'caption')) table.before(rename(caption, 'p'));
    const cells = selectAll(table, 'td, th');
    // A single cell is a box around text, and Markdown has no table within a table.
    if (cells.length < 2 || table.parentElement?.closest('table'))
      table.replaceWith(...cells.map((cell) => rename(cell, 'div')));
    // Markdown needs a header row, and word processors do not mark one.
    else for (const cell of selectAll(table, 'tr')[0]?.children ?? []) markAsHeader(cell);
  }
}

function markAsHeader(cell: Element): void {
  const header = rename(cell, 'th');
  for (const { name, value } of cell.attributes)
    if (/^(colspan|rowspan|align)$/.test(name)) header.setAttribute(name, value);
}

export function restoreStructure(body: HTMLElement, firstFootnote: number): void {
  buildWordLists(body);
  // Google Docs puts an inner list beside its entry.
  for (const inner of selectAll(body, 'li + :is(ul, ol)'))
    inner.previousElementSibling?.append(inner);
  for (const title of selectAll(body, 'p.MsoTitle')) rename(title, 'h1');
  for (const heading of selectAll(body, 'p[role=heading]'))
    rename(heading, `h${/^[1-6]$/.exec(heading.getAttribute('aria-level') ?? '') ?? 2}`);
  for (const quote of selectAll(body, 'p.MsoQuote, p.MsoIntenseQuote')) rename(quote, 'blockquote');
  for (const lineBreak of selectAll(body, ':is(h1, h2, h3, h4, h5, h6) br'))
    lineBreak.replaceWith(' ');
  for (const anchor of selectAll(body, 'a:not([href])')) unwrap(anchor);
  // WordPress shows an emoji as a picture.
  for (const emoji of selectAll(body, 'img.emoji, img.wp-smiley'))
    emoji.replaceWith(emoji.getAttribute('alt') ?? '');
  markFootnotes(body, firstFootnote);
  simplifyTables(body);
}
