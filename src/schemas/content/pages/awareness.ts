import * as z from 'zod';
import {
  actions,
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
    actions: actions(refs),
    components: heading
      .extend({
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
      })
      .optional(),
    reasons: heading.extend({ items: list(iconPoint(refs)) }).optional(),
    closing: closing(refs).optional(),
  });

/** With every section in place. */
export type AwarenessPage = Required<z.infer<ReturnType<typeof awarenessPage>>>;
