import { Container } from '@mantine/core';
import { use, type ReactNode } from 'react';
import { ButtonLink } from '~/components/button';
import { InsightList } from '~/components/insight-list';
import { Section } from '~/components/section';
import type { ListedInsight } from '~/content/.server/views/insights';
import { fill } from '~/i18n/fill';
import { fetchJson } from '~/router/fetch-json';
import {
  insightsPath,
  pageCount,
  slicePage,
  passing,
  type InsightFilter,
} from '~/schemas/insight-list';
import { useShell } from '~/router/shell-context';
import { toQueryString } from './filter';
import classes from './insights.module.css';

interface Props {
  items: ListedInsight[];
  number: number;
  /** Of pages. */
  count: number;
  words: Record<'label' | 'newer' | 'older' | 'position', string>;
  filter?: InsightFilter;
}

/** One page of the list, by year, and the links to its neighbours. */
export function ListPage({ items, number, count, words, filter }: Props): ReactNode {
  const years = [...new Set(items.map(({ date }) => date.slice(0, 4)))];
  const getHref = (page: number): string => insightsPath(page) + toQueryString(filter);
  return (
    <>
      {years.map((year) => (
        <Section key={year} surface="paper" heading={{ title: year }} split>
          <InsightList items={items.filter(({ date }) => date.startsWith(year))} />
        </Section>
      ))}
      {count > 1 && (
        <nav aria-label={words.label} data-surface="paper" className={classes.pager}>
          <Container>
            {number > 1 && (
              <ButtonLink href={getHref(number - 1)} rel="prev" variant="outline" compact>
                {words.newer}
              </ButtonLink>
            )}
            <p>{fill(words.position, { number, count })}</p>
            {number < count && (
              <ButtonLink href={getHref(number + 1)} rel="next" variant="outline" compact>
                {words.older}
              </ButtonLink>
            )}
          </Container>
        </nav>
      )}
    </>
  );
}

// Once for the document, which has one language.
let wholeList: Promise<ListedInsight[]> | undefined;
const loadWholeList = (base: string) => (wholeList ??= fetchJson('/insights.json', base));

/** The same for a filter, which needs the insights of the other pages too. */
export function FilteredPage(props: Props & { filter: InsightFilter }): ReactNode {
  const { base } = useShell().language;
  const all = props.count > 1 ? use(loadWholeList(base)) : props.items;
  const passed = all.filter(passing(props.filter));
  const count = pageCount(passed.length);
  const number = Math.min(props.number, count);
  return <ListPage {...props} items={slicePage(passed, number)} number={number} count={count} />;
}
