import * as z from 'zod';
import { INQUIRIES } from '../inquiries.ts';
import { ownPicture } from './artwork.ts';
import {
  certifications,
  draft,
  flag,
  integer,
  keywords,
  list,
  markdown,
  pageSlug,
  sample,
  serviceLine,
  slug,
  text,
  texts,
  icon,
  categoryId,
  questionId,
  memberName,
  type WithId,
} from './fields.ts';

export const nis2Letter = z.enum(['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j']);

export const serviceFile = z.strictObject({
  title: text,
  slug: pageSlug,
  draft,
  icon,
  line: serviceLine,
  ...ownPicture,
  category: categoryId.optional(),
  order: integer.optional().meta({ control: 'order' }),
  inquiry: z.enum(INQUIRIES),
  /** Whether the page leads with the hotline. By default it does where `inquiry` is `incident`. */
  hotline: flag.optional(),
  description: text,
  longDescription: list(text),
  body: markdown.optional(),
  features: z.array(text).default([]),
  benefits: z.array(text).default([]),
  process: z.array(texts('title', 'desc')).default([]),
  faq: z.array(texts('question', 'answer')).default([]),
  certifications,
  cta: text,
  glance: texts('when', 'duration', 'needs', 'deliverables').optional(),
  price: text.optional(),
  contact: memberName.optional(),
  sample,
  keywords,
  nis2: z.array(nis2Letter).default([]),
  questions: z.array(questionId).default([]),
});

export type Service = WithId<typeof serviceFile>;

export const categoriesFile = z.array(z.strictObject({ id: slug, name: text, description: text }));
export type Category = z.infer<typeof categoriesFile>[number];

const asked = { id: slug, label: text, hint: text.optional() };
export const questionsFile = z.array(
  z.discriminatedUnion('type', [
    z.strictObject({ ...asked, type: z.enum(['number', 'text']) }),
    z.strictObject({ ...asked, type: z.enum(['choice', 'choices']), options: list(text) }),
  ]),
);
export type Question = z.infer<typeof questionsFile>[number];
