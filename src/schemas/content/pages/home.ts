import * as z from 'zod';
import {
  action,
  certification,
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
  type References,
} from '../fields.ts';

export const homePage = (refs: References) =>
  z.strictObject({
    meta: pageMeta,
    hero: z.strictObject({
      eyebrow: text,
      headline: text.max(
        50,
        'Keep it to 50 characters, so that the typing ends within five seconds',
      ),
      lead: text,
      actions: list(action(refs)),
      terminal: texts('title', 'command').extend({
        output: list(texts('time', 'text').extend({ line: serviceLine.optional() })),
      }),
    }),
    statistics: z.array(texts('value', 'label').extend({ sample })),
    expertise: heading.extend({
      linkLabel: text,
      blocks: list(
        iconPoint(refs).extend({
          line: serviceLine,
          image: refs.image.optional(),
          detailedDescription: text,
          link: refs.link,
        }),
      ),
    }),
    tests: heading.extend({ services: list(refs.serviceId) }),
    programmes: heading.extend({ services: list(refs.serviceId), viewAll: point }),
    testimonials: heading.extend({
      items: z.array(texts('company', 'person', 'engagement', 'quote').extend({ sample })),
    }),
    reasons: heading.extend({ items: list(iconPoint(refs)) }),
    industries: heading.extend({ items: list(point.extend({ challenges: list(text) })) }),
    certifications: heading.extend({ items: z.array(certification(refs)) }),
    closing: closing(refs),
  });

export type HomePage = z.infer<ReturnType<typeof homePage>>;
