import * as z from 'zod';
import { hero } from '../artwork.ts';
import {
  certifications,
  actions,
  closing,
  links,
  pageMeta,
  pageSlug,
  point,
  template,
  text,
  texts,
} from '../fields.ts';
import { section } from './section.ts';

export const servicesPage = z.strictObject({
  meta: pageMeta,
  slug: pageSlug,
  hero: hero.extend({ actions }),
  tabsLabel: text,
  index: section({ uncategorised: text }),
  certifications,
  closing: closing.optional(),
});

/** The words around a service's own, on every service page. */
export const servicePage = texts(
  'back',
  'overview',
  'features',
  'process',
  'benefits',
  'faq',
  'booking',
).extend({
  ...texts('related', 'quote', 'nis2', 'nis2Note').partial().shape,
  card: z.strictObject({ learnMore: text, moreFeatures: template('count') }),
  glance: texts('title', 'when', 'duration', 'needs', 'deliverables', 'price', 'contact'),
  links,
  closing: point.extend({ action: text }).optional(),
});

export type ServicePage = z.infer<typeof servicePage>;
