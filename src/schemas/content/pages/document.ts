import * as z from 'zod';
import { hero } from '../artwork.ts';
import {
  certifications,
  action,
  draft,
  list,
  pageMeta,
  pageSlug,
  point,
  slug,
  text,
  type Resolved,
} from '../fields.ts';
import { when } from '../privacy.ts';

const legalPage = z.strictObject({
  meta: pageMeta,
  slug: pageSlug,
  hero,
  updated: text,
  contentsLabel: text,
  sections: list(
    z.strictObject({
      id: slug,
      title: text,
      paragraphs: z.array(text).default([]),
      points: z.array(point.extend({ when })).default([]),
      links: z.array(action).default([]),
    }),
  ),
  certifications,
});

/** A page of running text: the terms and the disclosure policy. */
export const documentPage = z.strictObject({ draft, ...legalPage.shape });

export const privacyPolicyPage = legalPage.extend({
  summary: z
    .array(z.strictObject({ text, when }))
    .default([])
    .meta({ hint: 'Sentences that stand before the introduction at the top of the page.' }),
});

export type DocumentPage = Resolved<typeof legalPage>;
export type PrivacyPolicyPage = Resolved<typeof privacyPolicyPage>;
