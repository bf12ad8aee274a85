import * as z from 'zod';
import { INQUIRIES } from '../../inquiries.ts';
import {
  certifications,
  heading,
  keywords,
  list,
  notice,
  pageMeta,
  pageSlug,
  sample,
  template,
  text,
  texts,
} from '../fields.ts';
import { section } from './section.ts';

/** A missing label falls back to the general one, since a stored answer may still name that option. */
const options = texts(...INQUIRIES)
  .partial()
  .extend({ general: text })
  .transform(
    (words) =>
      Object.fromEntries(INQUIRIES.map((name) => [name, words[name] ?? words.general])) as Required<
        typeof words
      >,
  );

export const contactPage = z.strictObject({
  meta: pageMeta,
  slug: pageSlug,
  hero: heading,
  bookingLabel: text,
  details: texts('email', 'support', 'phone', 'office').partial().optional(),
  form: texts('title', 'lead', 'service', 'message', 'messageRequired', 'submit').extend({
    options,
    linked: z.strictObject({ service: template('service'), samples: template('service') }),
    mail: z.strictObject({
      subject: template('service'),
      service: text,
      samples: template('service'),
    }),
    opened: notice,
  }),
  certifications,
  faq: section({ items: list(texts('question', 'answer').extend({ keywords, sample })) }),
});

/** Optional sections are required here, so that a component can index the type for its props. */
export type ContactPage = Required<z.infer<typeof contactPage>>;
