import * as z from 'zod';
import {
  iconPoint,
  pageMeta,
  sample,
  serviceLine,
  text,
  texts,
  type References,
} from '../fields.ts';

export const comingSoonPage = (refs: References) =>
  texts('title', 'intro', 'invitation', 'blurb', 'legalLink').extend({
    sample,
    meta: pageMeta,
    caption: text.optional(),
    cards: z.array(iconPoint(refs).extend({ line: serviceLine })).default([]),
  });

export type ComingSoonPage = z.infer<ReturnType<typeof comingSoonPage>>;
