import * as z from 'zod';
import { ownPicture } from '../artwork.ts';
import {
  actions,
  certifications,
  closing,
  heading,
  iconPoint,
  list,
  pageMeta,
  point,
  sample,
  serviceLine,
  text,
  texts,
  image,
  link,
  links,
  serviceId,
  type Resolved,
} from '../fields.ts';
import { section } from './section.ts';

export const homePage = z.strictObject({
  meta: pageMeta,
  hero: z.strictObject({
    eyebrow: text,
    headline: text.max(50, 'Keep it to 50 characters, so that the typing ends within five seconds'),
    lead: text,
    actions,
    ...ownPicture,
    terminal: texts('title', 'command')
      .extend({
        output: list(texts('time', 'text').extend({ line: serviceLine.optional() })),
      })
      .optional(),
  }),
  statistics: z.array(texts('value', 'label').extend({ sample })).default([]),
  clients: heading
    .partial({ eyebrow: true })
    .extend({
      items: z.array(z.strictObject({ name: text, image, link: link.optional(), sample })),
    })
    .optional(),
  expertise: section({
    linkLabel: text,
    blocks: list(
      iconPoint.extend({
        line: serviceLine,
        image: image.optional(),
        detailedDescription: text,
        link,
      }),
    ),
  }),
  tests: section({ services: z.array(serviceId) }),
  programmes: section({ services: z.array(serviceId), viewAll: point.optional() }),
  testimonials: section({
    items: z.array(texts('company', 'person', 'engagement', 'quote').extend({ sample })),
  }),
  reasons: section({ items: list(iconPoint), links }),
  industries: section({ items: list(point.extend({ challenges: list(text) })) }),
  certifications,
  closing: closing.optional(),
});

/** Optional sections are required here, so that a component can index the type for its props. */
export type HomePage = Required<Resolved<typeof homePage>>;
