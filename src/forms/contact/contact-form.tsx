import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import type { FormsCopy } from '~/schemas/content/forms';
import type { ContactPage } from '~/schemas/content/pages/contact';
import { contactSchema, storedContact } from '~/schemas/forms/contact';
import { INQUIRIES } from '~/schemas/inquiries';
import { SelectField, TextField } from '../fields';
import { MailForm } from '../mail-form';
import { SENDER_FIELDS, SenderFields } from '../sender-fields';
import { useMailForm } from '../use-mail-form';
import { composeContact } from './compose';
import { contactFromLink, type ContactService } from './from-link';

interface Props {
  to: string;
  copy: ContactPage['form'];
  shared: FormsCopy;
  services: ContactService[];
  /** The options to offer beside the general one. */
  inquiries?: readonly (typeof INQUIRIES)[number][];
}

export function ContactForm({
  to,
  copy,
  shared,
  services,
  inquiries = INQUIRIES,
}: Props): ReactNode {
  const offered = INQUIRIES.filter((value) => value === 'general' || inquiries.includes(value));
  const mail = useMailForm({
    id: 'contact',
    to,
    copy: shared,
    schema: (_, messages) => contactSchema(messages, copy.messageRequired),
    stored: storedContact,
    fromLink: (query, { message }) => contactFromLink(query, message, services, copy.starters),
    compose(values) {
      const service = offered.includes(values.service) ? values.service : 'general';
      return composeContact({ ...values, service }, copy, shared);
    },
    opened: copy.opened,
  });

  return (
    <MailForm mail={mail} label={copy.title} fields={[...SENDER_FIELDS, 'service', 'message']}>
      <SenderFields />
      <SelectField
        of={mail}
        name="service"
        label={copy.service}
        options={offered.map((value) => ({ value, label: copy.options[value] }))}
      />
      <TextField of={mail} name="message" label={copy.message} need="required" rows={5} />
      <Button type="submit" disabled={mail.submitting} arrow>
        {copy.submit}
      </Button>
    </MailForm>
  );
}
