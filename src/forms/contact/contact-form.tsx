import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import { fill } from '~/i18n/fill';
import type { FormLabels } from '~/schemas/content/forms';
import type { ContactPage } from '~/schemas/content/pages/contact';
import { contactSchema, storedContact, type ContactAnswers } from '~/schemas/forms/contact';
import { INQUIRIES } from '~/schemas/inquiries';
import { union } from '../answers/query';
import { findMeasures } from '../draft/compose-measures';
import { EncryptField, SelectField, TextField } from '../fields/fields';
import { LinkedAnswer } from '../fields/linked-answer';
import { LinkedMeasures } from '../fields/linked-measures';
import { MailForm } from '../mail-form/mail-form';
import { SENDER_FIELDS, SenderFields } from '../fields/sender-fields';
import { useMailForm } from '../mail-form/use-mail-form';
import { composeContact, findLinkedService, type ContactCatalogue } from './compose';

interface Props {
  to: string;
  labels: ContactPage['form'];
  sharedLabels: FormLabels;
  catalogue: ContactCatalogue;
}

export function ContactForm({ to, labels, sharedLabels, catalogue }: Props): ReactNode {
  const { services, measures } = catalogue;
  const offered = INQUIRIES.filter(
    (value) => value === 'general' || services.some(({ inquiry }) => inquiry === value),
  );

  function fromLink(query: URLSearchParams, answers: ContactAnswers): Partial<ContactAnswers> {
    const service = services.find(({ id }) => id === query.get('service'));
    const topic = query.get('topic') === 'samples' ? 'samples' : '';
    const letters = findMeasures(measures, query.getAll('measure')).map(({ letter }) => letter);
    return {
      measures: union(answers.measures, letters),
      ...(service && { service: service.inquiry, serviceId: service.id, topic }),
    };
  }

  const mail = useMailForm({
    id: 'contact',
    to,
    labels: sharedLabels,
    schema: (_, messages) => contactSchema(messages, labels.messageRequired),
    stored: storedContact,
    parameters: ['service', 'topic', 'measure'],
    fromLink,
    compose(values) {
      const service = offered.includes(values.service) ? values.service : 'general';
      return composeContact({ ...values, service }, catalogue, labels, sharedLabels);
    },
    opened: labels.opened,
  });
  const { answers, change } = mail;
  const service = findLinkedService(answers, catalogue);

  function dropService(): void {
    change('serviceId', '');
    change('topic', '');
  }

  return (
    <MailForm mail={mail} label={labels.title} fields={[...SENDER_FIELDS, 'service', 'message']}>
      {service && (
        <LinkedAnswer dropLabel={sharedLabels.drop} onDrop={dropService}>
          {fill(labels.linked[answers.topic || 'service'], { service: service.title })}
        </LinkedAnswer>
      )}
      <LinkedMeasures
        measures={measures}
        chosen={answers.measures}
        labels={sharedLabels}
        onChange={(letters) => change('measures', letters)}
      />
      <SenderFields of={mail} />
      <SelectField
        of={mail}
        name="service"
        label={labels.service}
        options={offered.map((value) => ({ value, label: labels.options[value] }))}
      />
      <TextField of={mail} name="message" label={labels.message} need="required" rows={5} />
      <EncryptField of={mail} />
      <Button type="submit" disabled={mail.submitting} arrow>
        {labels.submit}
      </Button>
    </MailForm>
  );
}
