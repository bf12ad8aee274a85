import type { ReactNode } from 'react';
import { Actions } from '~/components/button';
import { ClosingCall } from '~/components/closing-call';
import { Hero } from '~/components/hero';
import { Section } from '~/components/section';
import { categorised, offeringOf, uncategorised } from '~/content/.server/views/catalogue';
import { getContent } from '~/content/.server/content';
import type { Route } from './+types/route';
import { CategoryTabs } from './category-tabs';
import { ServiceIndex } from './service-index';

export { shouldRevalidate } from '~/loading/load-once';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  return {
    ...content.pages.services,
    card: content.pages.service.card,
    categories: categorised(content).map((category) => ({
      ...category,
      services: category.services.map(offeringOf),
    })),
    others: uncategorised(content).map(offeringOf),
  };
}

export default function Services({ loaderData }: Route.ComponentProps): ReactNode {
  const { hero, tabsLabel, card, categories, others, index, closing } = loaderData;
  return (
    <>
      <Hero {...hero}>
        <Actions actions={hero.actions} />
      </Hero>
      <Section surface="paper" data-screen-only data-needs-scripts>
        <CategoryTabs label={tabsLabel} categories={categories} labels={card} />
      </Section>
      <ServiceIndex
        heading={index}
        groups={[...categories, { name: index.uncategorised, services: others, anchored: true }]}
      />
      <ClosingCall {...closing} />
    </>
  );
}
