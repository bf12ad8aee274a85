import type { ReactNode } from 'react';
import { Actions } from '~/components/button';
import { Certifications } from '~/components/certifications';
import { ClosingCall } from '~/components/closing-call';
import { Hero } from '~/components/hero';
import { Section } from '~/components/section';
import {
  groupByCategory,
  hasFewServices,
  toOffering,
  listUncategorised,
} from '~/content/.server/views/catalogue';
import { getContent } from '~/content/.server/content';
import type { Route } from './+types/route';
import { CategoryTabs } from './category-tabs';
import { OfferingList } from './offering-list';
import { ServiceIndex } from './service-index';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const page = content.pages.services;
  const categories = groupByCategory(content);
  const label = categories.length > 0 ? page.index?.uncategorised : undefined;
  return {
    ...page,
    isFew: hasFewServices(content),
    card: content.pages.service.card,
    categories: categories.map((category) => ({
      ...category,
      services: category.services.map(toOffering),
    })),
    others: {
      name: label ?? content.ui.navigation.services,
      services: listUncategorised(content).map(toOffering),
    },
  };
}

export default function Services({ loaderData }: Route.ComponentProps): ReactNode {
  const { hero, tabsLabel, card, categories, others, index, closing, isFew } = loaderData;
  const tabbed = !isFew && categories.length > 1;
  return (
    <>
      <Hero {...hero}>
        <Actions actions={hero.actions} />
      </Hero>
      {tabbed ? (
        <Section surface="paper" data-screen-only data-needs-scripts>
          <CategoryTabs label={tabsLabel} categories={categories} labels={card} />
        </Section>
      ) : (
        <OfferingList groups={[...categories, others]} labels={card} />
      )}
      {tabbed && !index && <OfferingList groups={[others]} labels={card} />}
      {index && !isFew && (
        <ServiceIndex heading={index} groups={[...categories, { ...others, anchored: tabbed }]} />
      )}
      {tabbed && !index && (
        <noscript>
          <ServiceIndex heading={{ title: tabsLabel }} groups={categories} />
        </noscript>
      )}
      {loaderData.certifications && <Certifications {...loaderData.certifications} />}
      {closing && <ClosingCall {...closing} />}
    </>
  );
}
