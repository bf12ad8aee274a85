import * as z from 'zod/mini';
import type { Question } from '../content/catalogue.ts';
import { line, longText, senderFields, type FieldMessages, type Sender } from './fields.ts';

export const QUOTE_STEPS = ['services', 'scope', 'contact', 'check'] as const;
export type QuoteStep = (typeof QUOTE_STEPS)[number];

/** A form gives null for radio buttons, and false for tick boxes, when none is chosen. */
const chosen = z.pipe(
  z.unknown(),
  z.transform((value) => [value].flat().filter((item) => typeof item === 'string')),
);

function answerTo({ type }: Question, messages: FieldMessages) {
  if (type === 'choice' || type === 'choices') return z.prefault(chosen, null);
  // A number stays text: "1.200" and "ca. 50" mean more to a reader than any parse of them.
  const typed = type === 'number' ? line(messages) : longText(messages);
  return z.prefault(
    z.pipe(
      typed,
      z.transform((value) => (value ? [value] : [])),
    ),
    '',
  );
}

/** The schema of each step, given the questions that the chosen services ask. */
export function quoteSchemas(
  questions: Question[],
  messages: FieldMessages,
  serviceRequired: string,
) {
  const services = {
    services: z.pipe(chosen, z.array(z.string()).check(z.minLength(1, serviceRequired))),
  };
  const answers = Object.fromEntries(
    questions.map((question) => [question.id, answerTo(question, messages)]),
  );
  const scope = {
    answers: z.prefault(z.object(answers), {}),
    notes: z.prefault(longText(messages), ''),
  };
  const contact = senderFields(messages);
  return {
    services: z.object(services),
    scope: z.object(scope),
    contact: z.object(contact),
    check: z.object({ ...services, ...scope, ...contact }),
  };
}

export interface QuoteValues extends Sender {
  services: string[];
  /** What was chosen or typed for each question. An empty list means "not sure". */
  answers: Record<string, string[]>;
  notes: string;
}
