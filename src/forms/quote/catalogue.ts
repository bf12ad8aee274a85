import type { Question, Service } from '~/schemas/content/catalogue';
import type { Measure } from '../draft/compose-measures';

type Quotable = Pick<Service, 'id' | 'title' | 'questions'>;

export interface QuoteCatalogue {
  groups: { name: string; services: Quotable[] }[];
  questions: Question[];
  measures: Measure[];
}

export interface Scope {
  services: Quotable[];
  questions: Question[];
}

/** The chosen services in catalogue order, and their questions, each asked once. */
export function buildScope(catalogue: QuoteCatalogue, ids: string[]): Scope {
  const services = catalogue.groups
    .flatMap((group) => group.services)
    .filter(({ id }) => ids.includes(id));
  const asked = new Set(services.flatMap((service) => service.questions));
  return {
    services,
    questions: [...asked].flatMap((id) =>
      catalogue.questions.filter((question) => question.id === id),
    ),
  };
}

export const formatList = (items: string[], locale: string): string =>
  new Intl.ListFormat(locale, { style: 'narrow' }).format(items);

export const formatTitles = (services: Quotable[], locale: string): string =>
  formatList(
    services.map(({ title }) => title),
    locale,
  );
