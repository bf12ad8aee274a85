import * as z from 'zod';
import { isPeriod } from '../../i18n/periods.ts';
import { text } from './fields.ts';

/** What a statement of the privacy policy can depend on. */
export const feature = z.enum(['visit-counts', 'no-visit-counts', 'applications', 'quotes']);
export type Feature = z.infer<typeof feature>;

export const when = feature.optional().meta({
  refersTo: 'feature',
  title: 'Shown only with',
  hint: 'Leave it empty to show this always.',
});

/** A number and a unit is written out in each language, so it is typed only once. */
const period = (title: string, example: string) =>
  text
    .refine(isPeriod, `Write a number and a unit, such as ${example}`)
    .optional()
    .meta({ title, hint: `For example: ${example}. It is translated for you.` });

/** The answers that only the firm can give. The policy names each by a placeholder. */
export const privacySettings = z
  .strictObject({
    inquiriesKeptFor: period('How long an inquiry is kept', '12 months'),
    clientDataKeptFor: period("How long a client's data is kept after the work", '3 years'),
    applicationsKeptFor: period('How long a job application is kept', '6 months'),
    logsKeptFor: period("How long the host's logs are kept", '30 days'),
    processors: text.optional().meta({
      title: 'Who handles data for you',
      hint: 'Your hosting, e-mail and accounting providers. For example: Cloudflare, Microsoft, Dinero.',
    }),
  })
  .default({})
  .meta({ title: 'Privacy policy', hint: 'The policy states these in every language.' });
