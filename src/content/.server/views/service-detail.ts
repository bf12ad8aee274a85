import type { Content } from '../../kinds/content.ts';
import { serviceById, toSummary } from './catalogue.ts';
import { insightsAbout } from './insights.ts';
import { relatedServices } from './related.ts';
import { serviceData } from './structured-data.ts';

/** What the loader of any service's page returns. */
export function serviceDetail(content: Content, id: string) {
  const service = serviceById(content, id);
  const category = content.categories.find((candidate) => candidate.id === service.category);
  const { nis2, team } = content.pages;
  const groups = [team?.leadership, team?.managers, team?.experts];
  const members = groups.flatMap((group) => group?.members ?? []);
  return {
    structuredData: serviceData(content, service),
    service,
    eyebrow: category?.name ?? content.ui.lines[service.line] ?? content.ui.navigation.services,
    contact: members.find(({ name }) => name === service.contact),
    booking: content.site.booking,
    insights: insightsAbout(content, id),
    hasQuote: Boolean(content.pages.quote),
    measures: nis2
      ? service.nis2.map((letter) => ({ letter, title: nis2.measures[letter].title }))
      : [],
    related: relatedServices(service, content.services, content.ui.commonWords).map(toSummary),
    labels: content.pages.service,
  };
}
export type ServiceDetail = ReturnType<typeof serviceDetail>;
