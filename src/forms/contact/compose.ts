import { fill } from '~/i18n/fill';
import type { Service } from '~/schemas/content/catalogue';
import type { FormLabels } from '~/schemas/content/forms';
import type { ContactPage } from '~/schemas/content/pages/contact';
import type { ContactAnswers } from '~/schemas/forms/contact';
import { formatMeasure, findMeasures, type Measure } from '../draft/compose-measures';
import { senderLines } from '../draft/compose-sender';
import type { Mail } from '../draft/links';

/** What a link to the contact form can name. */
export interface ContactCatalogue {
  services: Pick<Service, 'id' | 'title' | 'inquiry'>[];
  measures: Measure[];
}

/**
 * The service that a link named. It is ignored once the visitor selects an option that does not fit
 * it.
 */
export const findLinkedService = (
  { serviceId, service }: ContactAnswers,
  { services }: ContactCatalogue,
): ContactCatalogue['services'][number] | undefined =>
  services.find(({ id, inquiry }) => id === serviceId && inquiry === service);

export function composeContact(
  values: ContactAnswers,
  catalogue: ContactCatalogue,
  labels: ContactPage['form'],
  sharedLabels: FormLabels,
): Mail {
  const option = labels.options[values.service];
  const service = findLinkedService(values, catalogue)?.title;
  const interest = service && service !== option ? `${option} (${service})` : option;
  return {
    // The general option, "General Inquiry", is a whole subject by itself.
    subject: values.service === 'general' ? option : fill(labels.mail.subject, { service: option }),
    body: [
      ...senderLines(values, sharedLabels),
      `${labels.mail.service}: ${interest}`,
      ...findMeasures(catalogue.measures, values.measures).map((each) =>
        formatMeasure(each, sharedLabels),
      ),
      ...(service && values.topic === 'samples' ? [fill(labels.mail.samples, { service })] : []),
      '',
      `${labels.message}:`,
      values.message,
    ].join('\n'),
  };
}
