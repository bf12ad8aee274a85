import * as z from 'zod';
import { date } from './date.ts';
import { flag, keywords, sample, text, type References } from './fields.ts';

/** Markdown as a page gets it: elements and text, and never HTML to parse. */
export type MarkdownNode =
  | string
  | [tag: string, props: Record<string, string | number | undefined>, ...children: MarkdownNode[]];

/** An entry: its file's name, its front matter and its text. */
type Entry<File extends (refs: References) => z.ZodType> = z.infer<ReturnType<File>> & {
  id: string;
  body: MarkdownNode[];
};

const frontMatter = z.strictObject({
  title: text,
  description: text,
  keywords,
  draft: flag.optional(),
  sample,
});

export const documentFile = () => frontMatter.extend({ hotline: flag.optional() });
export type MarkdownDocument = Entry<typeof documentFile>;

export const insightKind = z.enum(['article', 'case', 'advisory']);

export const insightFile = (refs: References) =>
  documentFile().extend({
    date,
    kind: insightKind.default('article'),
    author: refs.member.optional(),
    services: z.array(refs.serviceId).default([]),
    image: refs.image.optional(),
    /** Without it, the image is taken for decoration. */
    imageAlt: text.optional(),
  });
export type Insight = Entry<typeof insightFile>;

export interface InsightSummary extends Pick<
  Insight,
  'id' | 'title' | 'description' | 'date' | 'kind'
> {
  /** The date and the kind in words. */
  day: string;
  label: string;
}

/** A few insights, and the way to the rest. */
export interface InsightTeaser {
  title: string;
  items: InsightSummary[];
  more: { label: string; href: string };
}

export const employment = z.enum(['full-time', 'part-time', 'contract', 'temporary', 'internship']);

export const roleFile = () =>
  frontMatter
    .extend({
      date,
      closes: date.optional(),
      place: text.optional(),
      employment: employment.optional(),
    })
    .refine(({ date: posted, closes = posted }) => closes >= posted, {
      path: ['closes'],
      error: 'This is before the date of the role. Check both',
    });
export type Role = Entry<typeof roleFile>;

export interface RoleSummary extends Pick<Role, 'id' | 'title' | 'description' | 'closes'> {
  /** Place, kind of employment and closing date, in words. */
  facts: string[];
  wasOverWhenBuilt: boolean;
}

export interface MarkdownView extends Pick<
  MarkdownDocument,
  'title' | 'description' | 'body' | 'hotline'
> {
  /** That it is a draft or a sample, in words. */
  marks: string[];
  contents: { label: string; headings: { id: string; title: string }[] };
}
