import { fill } from '~/i18n/fill';
import { withoutSoftHyphens } from '~/i18n/soft-hyphens';
import type { Service } from '~/schemas/content/catalogue';
import type { ContactPage } from '~/schemas/content/pages/contact';
import type { ContactAnswers } from '~/schemas/forms/contact';

export type ContactService = Pick<Service, 'id' | 'title' | 'inquiry'>;

/** A link from a service selects its option, and starts a message that has not been begun. */
export function contactFromLink(
  query: URLSearchParams,
  message: string,
  services: ContactService[],
  starters: ContactPage['form']['starters'],
): Partial<ContactAnswers> | undefined {
  const service = services.find(({ id }) => id === query.get('service'));
  if (!service) return undefined;

  const lineAbout = ({ title }: ContactService, line: string) =>
    withoutSoftHyphens(fill(line, { service: title }));
  const starter = lineAbout(
    service,
    starters[query.get('topic') === 'samples' ? 'samples' : 'service'],
  );
  if (!message.trim()) return { service: service.inquiry, message: `${starter}\n\n` };

  // The line about an earlier service gives way. The visitor's own words stay as they are.
  const earlier = services
    .flatMap((other) => Object.values(starters).map((line) => lineAbout(other, line)))
    .find((line) => message.startsWith(line));
  return {
    service: service.inquiry,
    message: earlier ? starter + message.slice(earlier.length) : message,
  };
}
