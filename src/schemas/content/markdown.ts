import * as z from 'zod';
import { ownPicture } from './artwork.ts';
import { date } from './date.ts';
import {
  certifications,
  closing,
  draft,
  flag,
  keywords,
  markdown,
  type WithId,
  pageSlug,
  sample,
  text,
  serviceId,
  memberName,
} from './fields.ts';

const markdownFile = z.strictObject({
  title: text,
  slug: pageSlug,
  description: text,
  keywords,
  ...ownPicture,
  certifications,
  draft,
  sample,
  body: markdown,
});

export const documentFile = markdownFile.extend({
  hotline: flag.optional(),
  closing: closing.optional(),
});
export type MarkdownDocument = WithId<typeof documentFile>;

export const insightKind = z.enum(['article', 'case', 'advisory']);

export const insightFile = markdownFile.extend({
  hotline: flag.optional(),
  date,
  kind: insightKind.default('article'),
  author: memberName.optional(),
  services: z.array(serviceId).default([]),
});
export type Insight = WithId<typeof insightFile>;

export const employment = z.enum(['full-time', 'part-time', 'contract', 'temporary', 'internship']);

export const roleFile = markdownFile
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
export type Role = WithId<typeof roleFile>;
