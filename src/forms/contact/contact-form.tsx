import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import { fill } from '~/i18n/fill';
import type { Service } from '~/schemas/content/catalogue';
import type { FormsCopy } from '~/schemas/content/forms';
import type { ContactPage } from '~/schemas/content/pages/contact';
import { contactSchema } from '~/schemas/forms/contact';
import { INQUIRIES } from '~/schemas/inquiries';
import { SelectField, TextField } from '../fields';
import { MailForm } from '../mail-form';
import { useArrival } from '../memory';
import { SENDER_FIELDS, SenderFields } from '../sender-fields';
import { useMailForm } from '../use-mail-form';
import { composeContact } from './compose';

interface Props {
  to: string;
  copy: ContactPage['form'];
  shared: FormsCopy;
  services: Pick<Service, 'id' | 'title' | 'inquiry'>[];
}

export function ContactForm({ to, copy, shared, services }: Props): ReactNode {
  const mail = useMailForm({
    id: 'contact',
    to,
    copy: shared,
    schema: () => contactSchema(shared, copy.messageRequired),
    compose: (values) => composeContact(values, copy, shared),
    opened: copy.opened,
  });
  const { getValues, setValue } = mail.form;

  useArrival(mail.id, (query, first) => {
    const service = services.find(({ id }) => id === query.get('service'));
    if (!service) return;
    const pickedBeforeScripts = first && getValues('service') !== 'general';
    if (!pickedBeforeScripts) setValue('service', service.inquiry);

    // The line about an earlier service gives way; the visitor's own words stay.
    const typed: string = getValues('message');
    const earlier = services
      .flatMap(({ title }) =>
        Object.values(copy.starters).map((line) => fill(line, { service: title })),
      )
      .find((line) => typed.startsWith(line));
    const starter = copy.starters[query.get('topic') === 'samples' ? 'samples' : 'service'];
    const own = typed.slice(earlier?.length).trimStart();
    setValue('message', `${fill(starter, { service: service.title })}\n\n${own}`);
  });

  return (
    <MailForm mail={mail} label={copy.title} fields={[...SENDER_FIELDS, 'service', 'message']}>
      <SenderFields />
      <SelectField
        name="service"
        label={copy.service}
        options={INQUIRIES.map((value) => ({ value, label: copy.options[value] }))}
      />
      <TextField name="message" label={copy.message} need="required" rows={5} />
      <Button type="submit" disabled={mail.submitting} arrow>
        {copy.submit}
      </Button>
    </MailForm>
  );
}
