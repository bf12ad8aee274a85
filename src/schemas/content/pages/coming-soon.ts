import * as z from 'zod';
import {
  draft,
  iconPoint,
  pageMeta,
  pageSlug,
  sample,
  serviceLine,
  text,
  texts,
  type Resolved,
} from '../fields.ts';

export const comingSoonPage = texts('title', 'intro', 'invitation', 'blurb', 'legalLink').extend({
  draft,
  sample,
  meta: pageMeta,
  slug: pageSlug,
  caption: text.optional(),
  cards: z.array(iconPoint.extend({ line: serviceLine })).default([]),
});

export type ComingSoonPage = Resolved<typeof comingSoonPage>;
