import { Container } from '@mantine/core';
import { use, type ReactNode } from 'react';
import { ButtonLink } from '~/components/button';
import { InsightList } from '~/components/insight-list';
import { Section } from '~/components/section';
import type { ListedInsight } from '~/content/.server/views/insights';
import { fill } from '~/i18n/fill';
import { fetchJson } from '~/router/fetch-json';
import {
  getInsightsPath,
  countPages,
  slicePage,
  matchesFilter,
  type InsightFilter,
} from '~/schemas/insight-list';
import { useShell } from '~/router/shell-context';
import { toQueryString } from './filter';
import classes from './insights.module.css';

interface Props {
  items: ListedInsight[];
  number: number;
  /** The number of pages. */
  count: number;
  labels: Record<'label' | 'newer' | 'older' | 'position', string>;
  filter?: InsightFilter;
}

/** One page of the list, by year, and the links to its neighbours. */
export function ListPage({ items, number, count, labels, filter }: Props): ReactNode {
  const years = [...new Set(items.map(({ date }) => date.slice(0, 4)))];
  const buildPageHref = (page: number): string => getInsightsPath(page) + toQueryString(filter);
  return (
    <>
      {years.map((year) => (
        <Section key={year} surface="paper" heading={{ title: year }} split>
          <InsightList
            items={items.filter(({ date }) => date.startsWith(year))}
            listHref={buildPageHref(number)}
          />
        </Section>
      ))}
      {count > 1 && (
        <nav aria-label={labels.label} data-surface="paper" className={classes.pager}>
          <Container>
            {number > 1 && (
              <ButtonLink href={buildPageHref(number - 1)} rel="prev" variant="outline" compact>
                {labels.newer}
              </ButtonLink>
            )}
            <p>{fill(labels.position, { number, count })}</p>
            {number < count && (
              <ButtonLink href={buildPageHref(number + 1)} rel="next" variant="outline" compact>
                {labels.older}
              </ButtonLink>
            )}
          </Container>
        </nav>
      )}
    </>
  );
}

// Fetch the list once. Switching language loads a new document, so this never mixes languages.
let wholeList: Promise<ListedInsight[]> | undefined;
const loadWholeList = (base: string) => (wholeList ??= fetchJson('/insights.json', base));

/**
 * A page of the filtered list. Filtering needs every insight, so a list of several pages is fetched
 * whole.
 */
export function FilteredPage(props: Props & { filter: InsightFilter }): ReactNode {
  const { base } = useShell().language;
  const all = props.count > 1 ? use(loadWholeList(base)) : props.items;
  const passed = all.filter(matchesFilter(props.filter));
  const count = countPages(passed.length);
  const number = Math.min(props.number, count);
  return <ListPage {...props} items={slicePage(passed, number)} number={number} count={count} />;
}
