import type { ReactNode } from 'react';
import { Certifications } from '~/components/certifications';
import { ClosingCall } from '~/components/closing-call';
import { InsightSection } from '~/components/insight-list';
import { getService, toSummary } from '~/content/.server/views/catalogue';
import { getContent } from '~/content/.server/content';
import { getLatestInsights } from '~/content/.server/views/insights';
import { buildOrganisationData } from '~/content/.server/views/structured-data';
import type { Route } from './+types/route';
import { Clients } from './clients';
import { Expertise } from './expertise';
import { HomeHero } from './home-hero';
import { Industries } from './industries';
import { Reasons } from './reasons';
import { Programmes, Tests } from './service-carousels';
import { Statistics } from './statistics';
import { Testimonials } from './testimonials';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const page = content.pages.home;
  const summaries = (ids: string[] = []) => ids.map((id) => toSummary(getService(content, id)));
  return {
    ...page,
    structuredData: [buildOrganisationData(content)],
    insights: getLatestInsights(content),
    testCards: summaries(page.tests?.services),
    programmeCards: summaries(page.programmes?.services),
  };
}

export default function Home({ loaderData: page }: Route.ComponentProps): ReactNode {
  const { expertise, tests, programmes, testimonials, reasons, industries, certifications } = page;
  const quoted = testimonials && testimonials.items.length > 0;
  const afterPaper = !quoted && (tests ?? programmes);
  return (
    <>
      <HomeHero {...page.hero} />
      {page.statistics.length > 0 && <Statistics items={page.statistics} />}
      {page.clients && <Clients {...page.clients} />}
      {expertise && <Expertise {...expertise} />}
      {tests && <Tests heading={tests} services={page.testCards} />}
      {programmes && <Programmes heading={programmes} services={page.programmeCards} />}
      {quoted && <Testimonials {...testimonials} />}
      {reasons && <Reasons {...reasons} surface={afterPaper ? 'base' : 'paper'} />}
      {industries && <Industries {...industries} />}
      {certifications && <Certifications {...certifications} />}
      <InsightSection teaser={page.insights} />
      {page.closing && <ClosingCall {...page.closing} />}
    </>
  );
}
