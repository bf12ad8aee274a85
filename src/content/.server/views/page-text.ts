import { faqAnchor } from '../../../i18n/addresses.ts';
import { withoutSoftHyphens } from '../../../i18n/soft-hyphens.ts';
import type { MarkdownNode } from '../../../schemas/content/plain-text.ts';
import { toPlainText } from '../../../schemas/content/plain-text.ts';
import type { Passage } from '../../../schemas/content/search.ts';
import { isRecord, textAt } from '../../values.ts';

/**
 * Fields to leave out of the index: pictures, buttons, screen reader labels, and what is indexed
 * separately.
 */
const NOT_TEXT =
  /^(icon|image|imageAlt|actions?|cta|links|keep|subject|meta|keywords|closing|\w+Label)$/;
/** Index only a form's introduction, and not its labels, messages or mail templates. */
const FORMS = /^(form|notes|deadlines)$/;
const FORM_TEXT = /^(title|lead|heading|rules|reports)$/;
const HEADINGS = /^(title|name)$/;
/** Values to leave out: ids, dates, URLs, and templates with a `{placeholder}`. */
const NOT_WORDS = /^[a-z\d-]+$|^(\/|https:|mailto:|tel:)\S*$|\{\w+\}/;
const CONTAINERS = /^(ul|ol|blockquote|table|thead|tbody)$/;

function listMarkdownTexts(node: MarkdownNode): string[] {
  if (typeof node === 'string') return [];
  const [tag, , ...children] = node;
  if (CONTAINERS.test(tag)) return children.flatMap(listMarkdownTexts);
  const text = toPlainText(children).trim();
  return [tag === 'tr' ? text.replace(/\n+/g, ' · ') : text];
}

function collectBlocks(value: unknown, field = '', anchor?: string): Passage[] {
  if (field === 'body' && Array.isArray(value))
    return value.flatMap((node: MarkdownNode) => {
      if (typeof node === 'string') return [];
      if (node[0] === 'h2') anchor = String(node[1].id);
      const isHeading = /^h\d$/.test(node[0]) || undefined;
      return listMarkdownTexts(node).map((text) => ({ text, anchor, isHeading }));
    });
  if (typeof value === 'string') {
    const isHeading = HEADINGS.test(field) || undefined;
    return NOT_WORDS.test(value) ? [] : [{ text: value.replaceAll('**', ''), anchor, isHeading }];
  }
  if (Array.isArray(value))
    return value.flatMap((item, index) =>
      collectBlocks(item, field, field === 'faq' ? faqAnchor(index) : anchor),
    );
  // Each of the contact page's questions is a result of its own.
  if (!isRecord(value) || (field === 'faq' && value.items)) return [];
  const section = field === 'sections' ? textAt(value, ['id']) : anchor;
  return Object.entries(value)
    .filter(([name]) => (FORMS.test(field) ? FORM_TEXT.test(name) : !NOT_TEXT.test(name)))
    .flatMap(([name, inner]) =>
      collectBlocks(inner, name, field === 'measures' ? `measure-${name}` : section),
    );
}

/** The sentences that a visitor reads in these values, each once, except those already `known`. */
export function extractPassages(values: unknown[], known: string[], locale: string): Passage[] {
  const sentences = new Intl.Segmenter(locale, { granularity: 'sentence' });
  const seen = new Set(['', ...known]);
  return collectBlocks(values)
    .map((block) => ({ ...block, text: withoutSoftHyphens(block.text).replace(/\s+/g, ' ') }))
    .filter(({ text }) => !seen.has(text))
    .flatMap((block) =>
      Array.from(sentences.segment(block.text), ({ segment }) => ({
        ...block,
        text: segment.trim(),
      })),
    )
    .filter(({ text }) => !seen.has(text) && seen.add(text));
}
