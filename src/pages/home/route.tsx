import type { ReactNode } from 'react';
import { Certifications } from '~/components/certifications';
import { ClosingCall } from '~/components/closing-call';
import { InsightSection } from '~/components/insight-list';
import { Section } from '~/components/section';
import { serviceById, summaryOf } from '~/content/.server/views/catalogue';
import { getContent } from '~/content/.server/content';
import { latestInsights } from '~/content/.server/views/insights';
import { organisationData } from '~/content/.server/views/structured-data';
import type { Route } from './+types/route';
import { Expertise } from './expertise';
import { HomeHero } from './home-hero';
import { Industries } from './industries';
import { Reasons } from './reasons';
import { Programmes, Tests } from './service-carousels';
import { Statistics } from './statistics';
import { Testimonials } from './testimonials';

export { shouldRevalidate } from '~/loading/load-once';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const page = content.pages.home;
  const summaries = (ids: string[]) => ids.map((id) => summaryOf(serviceById(content, id)));
  return {
    ...page,
    structuredData: [organisationData(content)],
    insights: latestInsights(content),
    testCards: summaries(page.tests.services),
    programmeCards: summaries(page.programmes.services),
  };
}

export default function Home({ loaderData: page }: Route.ComponentProps): ReactNode {
  const { testimonials, certifications } = page;
  return (
    <>
      <HomeHero {...page.hero} />
      {page.statistics.length > 0 && <Statistics items={page.statistics} />}
      <Expertise {...page.expertise} />
      <Tests heading={page.tests} services={page.testCards} />
      <Programmes heading={page.programmes} services={page.programmeCards} />
      {testimonials.items.length > 0 && <Testimonials {...testimonials} />}
      <Reasons {...page.reasons} />
      <Industries {...page.industries} />
      {certifications.items.length > 0 && (
        <Section surface="night" heading={certifications}>
          <Certifications label={certifications.title} items={certifications.items} />
        </Section>
      )}
      <InsightSection teaser={page.insights} />
      <ClosingCall {...page.closing} />
    </>
  );
}
