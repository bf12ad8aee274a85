import * as z from 'zod';
import {
  draft,
  action,
  actions,
  certifications,
  closing,
  list,
  point,
  serviceId,
  text,
  texts,
  type Resolved,
} from '../fields.ts';
import { iconSection, section } from './section.ts';

export const penetrationPage = z.strictObject({
  draft,
  hero: texts('title', 'lead').extend({ actions }).optional(),
  offerings: section({
    items: z
      .array(z.strictObject({ title: text, service: serviceId }))
      .refine(
        (items) => new Set(items.map(({ service }) => service)).size === items.length,
        'Name each service once',
      ),
  }),
  benefits: iconSection,
  finding: section({
    report: action.optional(),
    marker: text,
    name: text,
    severity: text,
    parts: list(texts('label', 'text', 'note').extend({ evidence: text.optional() })),
  }),
  methodologies: section({ items: list(point.extend({ fullName: text })) }),
  certifications,
  closing: closing.optional(),
});

/** Optional sections are required here, so that a component can index the type for its props. */
export type PenetrationPage = Required<Resolved<typeof penetrationPage>>;
