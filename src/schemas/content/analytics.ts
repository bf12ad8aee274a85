import * as z from 'zod';
import { webAddress } from './contact-fields.ts';
import { text, translated, type Resolved } from './fields.ts';

/** Its origin goes into the Content-Security-Policy, so refuse characters that could end a directive. */
const serviceAddress = webAddress.refine((address) => {
  const url = URL.parse(address);
  return url?.protocol !== 'https:' || /^https:\/\/[\w.:-]+\//.test(url.href);
}, 'Write the address of the service, such as https://plausible.io');

export const analyticsSettings = z
  .strictObject({
    provider: z.enum(['plausible', 'matomo']),
    url: serviceAddress,
    /** Matomo's number for the site, or its domain in Plausible if that is not the site's own. */
    siteId: text.optional(),
    keptFor: translated().optional().meta({
      title: 'How long the counts are kept',
      hint: 'For example: 24 months. The privacy policy states it.',
    }),
  })
  .refine(({ provider, siteId = '' }) => provider !== 'matomo' || /^[1-9]\d*$/.test(siteId), {
    path: ['siteId'],
    error: 'Write the number that Matomo shows for the site, such as 1',
  });

export type AnalyticsSettings = Resolved<typeof analyticsSettings>;
