import { applySlugs } from '../../../i18n/addresses.ts';
import { formatDay } from '../../../i18n/dates.ts';
import { fill } from '../../../i18n/fill.ts';
import { matchesFilter, type InsightFilter } from '../../../schemas/insight-list.ts';
import type { Content } from '../../kinds/content.ts';
import type { Insight } from '../../../schemas/content/markdown.ts';

const ON_THE_HOME_PAGE = 3;
const ON_A_SERVICE_PAGE = 6;

export const listNewestFirst = ({ insights }: Content): Insight[] =>
  insights.toSorted((a, b) => b.date.localeCompare(a.date));

/** An insight for a list. `day` is its formatted date, and `label` the name of its kind. */
export function toInsightSummary({ language, pages }: Content, insight: Insight) {
  const { id, title, description, date, kind } = insight;
  const label = pages.insights.kinds[kind].one;
  const href = applySlugs(`/insights/${id}`, language.slugs);
  return { href, title, description, date, kind, label, day: formatDay(date, language.locale) };
}
export type InsightSummary = ReturnType<typeof toInsightSummary>;

/** Every insight, with what the list needs to show and to filter it. */
export const listInsights = (content: Content) =>
  listNewestFirst(content).map((insight) => ({
    ...toInsightSummary(content, insight),
    services: insight.services,
  }));
export type ListedInsight = ReturnType<typeof listInsights>[number];

/** The filters of the insights list that match at least one insight. */
export function listInsightFilters({ insights, services, pages }: Content): InsightFilter[] {
  const { all, kinds, about } = pages.insights;
  const filters: Omit<InsightFilter, 'count'>[] = [
    { label: all },
    ...Object.entries(kinds).map(([kind, { many }]) => ({ kind, label: many })),
    ...services.map(({ id, title }) => ({ service: id, label: fill(about, { service: title }) })),
  ];
  return filters
    .map((filter) => ({ ...filter, count: insights.filter(matchesFilter(filter)).length }))
    .filter(({ count }) => count > 0);
}

/** A short list of insights, with a link to the full list. */
function buildTeaser(content: Content, title: string, insights: Insight[], href: string) {
  if (insights.length === 0) return undefined;
  const items = insights.map((insight) => toInsightSummary(content, insight));
  return { title, items, more: { label: content.pages.insights.back, href } };
}
export type InsightTeaser = NonNullable<ReturnType<typeof buildTeaser>>;

export function getLatestInsights(content: Content): InsightTeaser | undefined {
  const latest = listNewestFirst(content).slice(0, ON_THE_HOME_PAGE);
  return buildTeaser(content, content.pages.insights.latest, latest, '/insights');
}

export function getServiceInsights(content: Content, service: string): InsightTeaser | undefined {
  const all = listNewestFirst(content).filter(({ services }) => services.includes(service));
  const href = all.length > ON_A_SERVICE_PAGE ? `/insights?service=${service}` : '/insights';
  return buildTeaser(
    content,
    content.pages.insights.forService,
    all.slice(0, ON_A_SERVICE_PAGE),
    href,
  );
}
