import { Container } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import { Certifications } from '~/components/certifications';
import { Hero } from '~/components/hero';
import { SiteLink } from '~/components/site-link';
import { getContent, findPage } from '~/content/.server/content';
import { listInsightFilters, listInsights } from '~/content/.server/views/insights';
import { FEED_PATH } from '~/content/kinds/kinds';
import { LoadingBar } from '~/components/loading/loading-bar';
import { countPages, slicePage } from '~/schemas/insight-list';
import type { Route } from './+types/route';
import { Filter, useChosenFilter } from './filter';
import classes from './insights.module.css';
import { FilteredPage, ListPage } from './list-page';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const { hero, filter, feed, paging, certifications } = content.pages.insights;
  const all = listInsights(content);
  const number = findPage(content, request)?.number ?? 1;
  return {
    labels: { hero, filter, feed },
    certifications,
    feedPath: FEED_PATH,
    filters: listInsightFilters(content),
    page: { items: slicePage(all, number), number, count: countPages(all.length), labels: paging },
  };
}

export default function Insights({ loaderData }: Route.ComponentProps): ReactNode {
  const { labels, feedPath, filters, page, certifications } = loaderData;
  const chosen = useChosenFilter(filters);
  return (
    <>
      <Hero {...labels.hero} />
      <section data-surface="paper" className={classes.tools} data-screen-only>
        <Container>
          <Filter label={labels.filter} filters={filters} chosen={chosen} />
          <SiteLink href={feedPath}>{labels.feed}</SiteLink>
        </Container>
      </section>
      {chosen ? (
        <Suspense
          fallback={
            <section data-surface="paper" className={classes.waiting}>
              <LoadingBar />
            </section>
          }
        >
          <FilteredPage {...page} filter={chosen} />
        </Suspense>
      ) : (
        <ListPage {...page} />
      )}
      {certifications && <Certifications {...certifications} />}
    </>
  );
}
