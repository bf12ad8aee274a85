import type { FormLabels } from '~/schemas/content/forms';
import type { Sender } from '~/schemas/forms/fields';

/** The lines that open a contact or quote mail. */
export function senderLines(values: Sender, { sender, notProvided }: FormLabels): string[] {
  return [
    `${sender.nameInMail}: ${values.name}`,
    `${sender.email}: ${values.email}`,
    `${sender.company}: ${values.company || notProvided}`,
    `${sender.phone}: ${values.phone || notProvided}`,
  ];
}
