import * as z from 'zod';
import { point, template, texts } from './fields.ts';

const disclosure = template('provider', 'host');

export const consentFile = z.strictObject({
  banner: texts('label', 'message', 'acceptAll', 'necessaryOnly', 'preferences', 'dismiss'),
  dialog: texts('title', 'description', 'save', 'cancel', 'close').extend({
    categories: z.strictObject({
      necessary: point,
      functional: point,
      analytics: point,
      marketing: point,
    }),
  }),
  /** Shown in place of the words above, and in the privacy policy, when visits are counted. */
  analytics: z.strictObject({
    banner: disclosure,
    dialog: disclosure,
    category: disclosure,
    policyLead: disclosure,
    policy: disclosure,
    recipient: disclosure,
    retention: template('keptFor'),
  }),
});

export type ConsentLabels = z.infer<typeof consentFile>;
