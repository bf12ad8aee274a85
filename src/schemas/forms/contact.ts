import * as z from 'zod/mini';
import { INQUIRIES } from '../inquiries.ts';
import { longText, required, senderFields, type FieldMessages } from './fields.ts';
import { storedSender, storedText } from './stored.ts';

export const contactSchema = (messages: FieldMessages, messageRequired: string) =>
  z.object({
    ...senderFields(messages),
    service: z.enum(INQUIRIES),
    message: longText(messages).check(required(messageRequired)),
  });

export const storedContact = z.object({
  ...storedSender,
  service: z.catch(z.enum(INQUIRIES), 'general'),
  message: storedText,
});

export type ContactAnswers = z.infer<typeof storedContact>;
