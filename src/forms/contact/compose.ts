import { fill } from '~/i18n/fill';
import type { Service } from '~/schemas/content/catalogue';
import type { FormsCopy } from '~/schemas/content/forms';
import type { ContactPage } from '~/schemas/content/pages/contact';
import type { ContactAnswers } from '~/schemas/forms/contact';
import { measureLine, findMeasures, type Measure } from '../draft/compose-measures';
import { senderLines } from '../draft/compose-sender';
import type { Mail } from '../draft/links';

/** What a link to the contact form can name. */
export interface ContactCatalogue {
  services: Pick<Service, 'id' | 'title' | 'inquiry'>[];
  measures: Measure[];
}

/** The service that a link named. It counts only with its own option, so the two never disagree. */
export const linkedService = (
  { serviceId, service }: ContactAnswers,
  { services }: ContactCatalogue,
): ContactCatalogue['services'][number] | undefined =>
  services.find(({ id, inquiry }) => id === serviceId && inquiry === service);

export function composeContact(
  values: ContactAnswers,
  catalogue: ContactCatalogue,
  copy: ContactPage['form'],
  shared: FormsCopy,
): Mail {
  const option = copy.options[values.service];
  const service = linkedService(values, catalogue)?.title;
  const interest = service && service !== option ? `${option} (${service})` : option;
  return {
    // The general option is worded as a subject already.
    subject: values.service === 'general' ? option : fill(copy.mail.subject, { service: option }),
    body: [
      ...senderLines(values, shared),
      `${copy.mail.service}: ${interest}`,
      ...findMeasures(catalogue.measures, values.measures).map((each) => measureLine(each, shared)),
      ...(service && values.topic === 'samples' ? [fill(copy.mail.samples, { service })] : []),
      '',
      `${copy.message}:`,
      values.message,
    ].join('\n'),
  };
}
