import * as z from 'zod';
import { INQUIRIES } from '../../inquiries.ts';
import {
  heading,
  keywords,
  list,
  notice,
  pageMeta,
  sample,
  template,
  text,
  texts,
} from '../fields.ts';

export const contactPage = z.strictObject({
  meta: pageMeta,
  hero: heading,
  details: texts('email', 'support', 'phone', 'office'),
  form: texts('title', 'lead', 'service', 'message', 'messageRequired', 'submit').extend({
    options: texts(...INQUIRIES),
    starters: z.strictObject({ service: template('service'), samples: template('service') }),
    mail: z.strictObject({ subject: template('service'), service: text }),
    opened: notice,
  }),
  faq: heading.extend({ items: list(texts('question', 'answer').extend({ keywords, sample })) }),
});

export type ContactPage = z.infer<typeof contactPage>;
