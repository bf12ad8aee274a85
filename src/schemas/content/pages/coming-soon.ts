import * as z from 'zod';
import {
  iconPoint,
  list,
  pageMeta,
  sample,
  serviceLine,
  texts,
  type References,
} from '../fields.ts';

export const comingSoonPage = (refs: References) =>
  texts('title', 'intro', 'invitation', 'caption', 'blurb', 'legalLink').extend({
    sample,
    meta: pageMeta,
    cards: list(iconPoint(refs).extend({ line: serviceLine })),
  });

export type ComingSoonPage = z.infer<ReturnType<typeof comingSoonPage>>;
