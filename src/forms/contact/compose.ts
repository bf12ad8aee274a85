import { fill } from '~/i18n/fill';
import type { FormsCopy } from '~/schemas/content/forms';
import type { ContactPage } from '~/schemas/content/pages/contact';
import type { ContactAnswers } from '~/schemas/forms/contact';
import { senderLines } from '../compose-sender';
import type { Mail } from '../draft/links';

export function composeContact(
  values: ContactAnswers,
  copy: ContactPage['form'],
  shared: FormsCopy,
): Mail {
  const service = copy.options[values.service];
  return {
    // The general option is worded as a subject already.
    subject: values.service === 'general' ? service : fill(copy.mail.subject, { service }),
    body: [
      ...senderLines(values, shared),
      `${copy.mail.service}: ${service}`,
      '',
      `${copy.message}:`,
      values.message,
    ].join('\n'),
  };
}
