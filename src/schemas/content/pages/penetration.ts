import * as z from 'zod';
import {
  action,
  certification,
  closing,
  heading,
  iconPoint,
  list,
  point,
  text,
  texts,
  type References,
} from '../fields.ts';

export const penetrationPage = (refs: References) =>
  z.strictObject({
    hero: texts('title', 'lead').extend({ actions: list(action(refs)) }),
    offerings: heading.extend({
      items: list(z.strictObject({ title: text, service: refs.serviceId })).refine(
        (items) => new Set(items.map(({ service }) => service)).size === items.length,
        'Name each service once',
      ),
    }),
    benefits: heading.extend({ items: list(iconPoint(refs)) }),
    finding: heading.extend({
      report: action(refs).optional(),
      marker: text,
      name: text,
      severity: text,
      parts: list(texts('label', 'text', 'note').extend({ evidence: text.optional() })),
    }),
    methodologies: heading.extend({ items: list(point.extend({ fullName: text })) }),
    certifications: heading.extend({ items: z.array(certification(refs)) }),
    closing: closing(refs),
  });

export type PenetrationPage = z.infer<ReturnType<typeof penetrationPage>>;
