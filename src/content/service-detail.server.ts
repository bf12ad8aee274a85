import type { Content } from '../schemas/content/files';
import type { ServiceDetail } from '../schemas/content/pages/services';
import { serviceById, summaryOf } from './catalogue.server';
import { relatedServices } from './related.server';
import { serviceData } from './structured-data.server';

/** What the loader of any service's page returns. */
export function serviceDetail(content: Content, id: string): ServiceDetail {
  const service = serviceById(content, id);
  const category = content.categories.find((candidate) => candidate.id === service.category);
  return {
    meta: { title: service.title, description: service.description },
    structuredData: serviceData(content, service),
    service,
    eyebrow: category?.name ?? content.ui.lines[service.line],
    measures: service.nis2.map((letter) => ({
      letter,
      title: content.pages.nis2.measures[letter].title,
    })),
    related: relatedServices(service, content.services).map(summaryOf),
    labels: content.pages.service,
  };
}
