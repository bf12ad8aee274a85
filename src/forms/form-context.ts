import { createContext, use } from 'react';
import type { MailFormState } from './use-mail-form';

export const MailFormContext = createContext<MailFormState | null>(null);

export function useMailFormContext(): MailFormState {
  const mail = use(MailFormContext);
  if (!mail) throw new Error('A field belongs inside a MailForm');
  return mail;
}
