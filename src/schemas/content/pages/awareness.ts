import * as z from 'zod';
import { draft, actions, closing, iconPoint, list, text, texts, type Resolved } from '../fields.ts';
import { iconSection, section } from './section.ts';

export const awarenessPage = z.strictObject({
  draft,
  actions,
  components: section({
    sampleLabel: text,
    items: list(
      iconPoint.extend({
        details: list(text),
        example: texts('headline', 'caption').extend({
          kind: z.enum(['poster', 'video', 'email', 'quiz']),
          lines: z.array(text).default([]),
        }),
      }),
    ),
  }),
  reasons: iconSection,
  closing: closing.optional(),
});

/** Optional sections are required here, so that a component can index the type for its props. */
export type AwarenessPage = Required<Resolved<typeof awarenessPage>>;
