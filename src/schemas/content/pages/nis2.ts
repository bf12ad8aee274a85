import * as z from 'zod';
import { nis2Letter } from '../catalogue';
import { closing, heading, pageMeta, point, texts, type References } from '../fields';

export const nis2Page = (refs: References) =>
  texts('guidance', 'supportedBy', 'uncovered', 'quote', 'ask').extend({
    meta: pageMeta,
    hero: heading,
    measures: z.record(nis2Letter, point),
    closing: closing(refs),
  });
