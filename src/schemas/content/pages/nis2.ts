import * as z from 'zod';
import { nis2Letter } from '../catalogue.ts';
import { closing, heading, pageMeta, point, texts, type References } from '../fields.ts';

export const nis2Page = (refs: References) =>
  texts('guidance', 'supportedBy', 'uncovered', 'quote', 'ask').extend({
    meta: pageMeta,
    hero: heading,
    measures: z.record(nis2Letter, point),
    closing: closing(refs),
  });
