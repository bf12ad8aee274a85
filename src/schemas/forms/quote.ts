import * as z from 'zod/mini';
import type { Question } from '../content/catalogue.ts';
import { line, longText, senderFields, type FieldMessages } from './fields.ts';
import { storedEncryption, storedList, storedSender, storedText } from './stored.ts';

export const QUOTE_STEPS = ['services', 'scope', 'contact', 'check'] as const;
export type QuoteStep = (typeof QUOTE_STEPS)[number];

/**
 * The stored quote. It also keeps answers for unticked services, and for those missing in this
 * language.
 */
export const storedQuote = z.object({
  services: storedList,
  /** The letters of the NIS2 measures that links have named. */
  measures: storedList,
  /** The services that are ticked only because a measure's link named them. */
  measureServices: z.catch(
    z.array(z.object({ measure: z.string(), service: z.string() })),
    () => [],
  ),
  /** What was typed, by the question's id. */
  texts: z.catch(z.record(z.string(), storedText), () => ({})),
  /** The indexes of the chosen options, by the question's id. */
  choices: z.catch(z.record(z.string(), storedList), () => ({})),
  notes: storedText,
  ...storedSender,
  ...storedEncryption,
});

export type QuoteAnswers = z.infer<typeof storedQuote>;

/** The schema, given the chosen services that are on offer and the questions that they ask. */
export function quoteSchema(
  { services, questions }: { services: unknown[]; questions: Question[] },
  messages: FieldMessages,
  serviceRequired: string,
): z.ZodMiniType<QuoteAnswers> {
  // A number stays text: "1.200" and "ca. 50" mean more to a reader than any parse of them.
  const texts = questions
    .filter((question) => !('options' in question))
    .map(({ id, type }) => {
      const typed = type === 'number' ? line(messages) : longText(messages);
      return [id, z.prefault(typed, '')] as const;
    });
  return z.extend(storedQuote, {
    services: z.array(z.string()).check(z.refine(() => services.length > 0, serviceRequired)),
    texts: z.object(Object.fromEntries(texts)) as z.ZodMiniType<Texts, Texts>,
    notes: longText(messages),
    ...senderFields(messages),
  });
}

type Texts = QuoteAnswers['texts'];
