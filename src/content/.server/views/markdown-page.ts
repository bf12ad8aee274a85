import { isAhead } from '../../../i18n/dates.ts';
import { toPlainText } from '../../../schemas/content/plain-text.ts';
import type { Content } from '../../kinds/content.ts';
import type { MarkdownDocument } from '../../../schemas/content/markdown.ts';

/** What every page that is written in Markdown shows. */
export function toMarkdownView({ ui }: Content, entry: MarkdownDocument & { date?: string }) {
  const { title, description, body, hotline, image, imageAlt, draft, date, sample } = entry;
  const isUnpublished = draft || (date && isAhead(date, Date.now()));
  const headings = body.flatMap((node) =>
    typeof node !== 'string' && node[0] === 'h2'
      ? { id: String(node[1].id), title: toPlainText([node]).trim() }
      : [],
  );
  return {
    title,
    description,
    body,
    hotline,
    image,
    imageAlt,
    certifications: entry.certifications,
    /** The "Draft" and "Sample" badges that apply. */
    marks: [...(isUnpublished ? [ui.document.draft] : []), ...(sample ? [ui.document.sample] : [])],
    contents: { label: ui.document.contents, headings },
  };
}
export type MarkdownView = ReturnType<typeof toMarkdownView>;
