import * as z from 'zod';
import { point, texts } from './fields.ts';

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
});

export type ConsentCopy = z.infer<typeof consentFile>;
