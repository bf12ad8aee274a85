import * as z from 'zod/mini';
import { INQUIRIES } from '../inquiries.ts';
import { longText, required, senderFields, type FieldMessages } from './fields.ts';

export const contactSchema = (messages: FieldMessages, messageRequired: string) =>
  z.object({
    ...senderFields(messages),
    service: z.enum(INQUIRIES),
    message: longText(messages).check(required(messageRequired)),
  });

export type ContactValues = z.infer<ReturnType<typeof contactSchema>>;
