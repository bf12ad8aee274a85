import type { QuoteAnswers } from '~/schemas/forms/quote';
import { union } from '../answers/query';

type Selection = Pick<QuoteAnswers, 'services' | 'measures' | 'measureServices'>;

/** Adds a link's services and NIS2 measures, and records which services only the measures asked for. */
export function addLink(before: Selection, services: string[], measures: string[]): Selection {
  const isOwnChoice = (id: string) =>
    before.services.includes(id) && !before.measureServices.some(({ service }) => service === id);
  const added = services
    .filter((id) => !isOwnChoice(id))
    .flatMap((service) => measures.map((measure) => ({ measure, service })));
  // A link without a measure makes its services the visitor's own choice.
  const kept = before.measureServices.filter(
    ({ measure, service }) =>
      !services.includes(service) || (measures.length > 0 && !measures.includes(measure)),
  );
  return {
    services: union(before.services, services),
    measures: union(before.measures, measures),
    measureServices: [...kept, ...added],
  };
}

/** Keeps only these measures, and unticks the services that only the others had added. */
export function keepMeasures(before: Selection, measures: string[]): Selection {
  const measureServices = before.measureServices.filter(({ measure }) =>
    measures.includes(measure),
  );
  const isIn = (list: Selection['measureServices'], id: string) =>
    list.some(({ service }) => service === id);
  const services = before.services.filter(
    (id) => isIn(measureServices, id) || !isIn(before.measureServices, id),
  );
  return { services, measures, measureServices };
}
