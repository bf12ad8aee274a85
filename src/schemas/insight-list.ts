const PAGE_SIZE = 20;

export const countPages = (items: number): number => Math.max(1, Math.ceil(items / PAGE_SIZE));

/** Pages count from 1. */
export const slicePage = <Item>(items: Item[], number: number): Item[] =>
  items.slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE);

export const getInsightsPath = (number: number | ':number'): string =>
  number === 1 ? '/insights' : `/insights/page/${number}`;

/** Narrows the list to a kind or a service, as the query of the same name does. */
export interface InsightFilter {
  kind?: string;
  service?: string;
  label: string;
  count: number;
}

export const matchesFilter =
  ({ kind, service }: Pick<InsightFilter, 'kind' | 'service'>) =>
  (insight: { kind: string; services: string[] }): boolean =>
    (!kind || insight.kind === kind) && (!service || insight.services.includes(service));
