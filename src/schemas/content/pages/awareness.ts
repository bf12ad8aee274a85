import * as z from 'zod';
import {
  action,
  closing,
  heading,
  iconPoint,
  list,
  text,
  texts,
  type References,
} from '../fields.ts';

export const awarenessPage = (refs: References) =>
  z.strictObject({
    actions: list(action(refs)),
    components: heading.extend({
      sampleLabel: text,
      items: list(
        iconPoint(refs).extend({
          details: list(text),
          example: texts('headline', 'caption').extend({
            kind: z.enum(['poster', 'video', 'email', 'quiz']),
            lines: z.array(text).default([]),
          }),
        }),
      ),
    }),
    reasons: heading.extend({ items: list(iconPoint(refs)) }),
    closing: closing(refs),
  });

export type AwarenessPage = z.infer<ReturnType<typeof awarenessPage>>;
