import { listMembers } from '../../../schemas/content/pages/team.ts';
import type { Content } from '../../kinds/content.ts';
import { getService, toSummary } from './catalogue.ts';
import { getServiceInsights } from './insights.ts';
import { findRelatedServices } from './related.ts';
import { buildServiceData } from './structured-data.ts';

/** What the loader of any service's page returns. */
export function buildServiceDetail(content: Content, id: string) {
  const service = getService(content, id);
  const category = content.categories.find((candidate) => candidate.id === service.category);
  const { nis2, team } = content.pages;
  return {
    structuredData: buildServiceData(content, service),
    service,
    eyebrow: category?.name ?? content.ui.lines[service.line] ?? content.ui.navigation.services,
    contact: listMembers(team).find(({ name }) => name === service.contact),
    booking: content.site.booking,
    insights: getServiceInsights(content, id),
    hasQuote: Boolean(content.pages.quote),
    measures: nis2
      ? service.nis2.map((letter) => ({ letter, title: nis2.measures[letter].title }))
      : [],
    related: findRelatedServices(service, content.services, content.ui.commonWords).map(toSummary),
    labels: content.pages.service,
  };
}
export type ServiceDetail = ReturnType<typeof buildServiceDetail>;
