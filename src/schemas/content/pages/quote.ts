import * as z from 'zod';
import { hero } from '../artwork.ts';
import { QUOTE_STEPS } from '../../forms/quote.ts';
import {
  certifications,
  draft,
  links,
  notice,
  pageMeta,
  pageSlug,
  point,
  template,
  text,
  texts,
} from '../fields.ts';

export const quotePage = z.strictObject({
  draft,
  meta: pageMeta,
  slug: pageSlug,
  hero,
  certifications,
  links,
  form: texts(
    'stepsLabel',
    'serviceRequired',
    'secrets',
    'notSure',
    'none',
    'notes',
    'next',
    'back',
    'chosen',
    'change',
    'submit',
  ).extend({
    fromLink: template('services'),
    toQuestions: text,
    position: template('number', 'count'),
    steps: z.record(z.enum(QUOTE_STEPS), point),
    mail: z.strictObject({
      subject: template('services'),
      subjectForMany: template('count'),
      notes: text,
    }),
    opened: notice,
  }),
});

export type QuotePage = z.infer<typeof quotePage>;
