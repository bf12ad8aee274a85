import * as z from 'zod';
import { hero } from '../artwork.ts';
import { nis2Letter } from '../catalogue.ts';
import {
  certifications,
  draft,
  closing,
  pageMeta,
  pageSlug,
  point,
  text,
  texts,
} from '../fields.ts';

export const nis2Page = texts('guidance', 'supportedBy', 'uncovered', 'ask').extend({
  draft,
  quote: text.optional(),
  meta: pageMeta,
  slug: pageSlug,
  hero,
  measures: z.record(nis2Letter, point),
  certifications,
  closing: closing.optional(),
});
