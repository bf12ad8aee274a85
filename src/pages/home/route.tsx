import type { ReactNode } from 'react';
import { CertificationCarousel } from '~/components/certification-carousel';
import { ClosingCall } from '~/components/closing-call';
import { InsightSection } from '~/components/insight-list';
import { getContent } from '~/content/.server/content';
import { listHomeServices } from '~/content/.server/views/home-services';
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
  return {
    ...page,
    structuredData: [buildOrganisationData(content)],
    insights: getLatestInsights(content),
    // The drawing names only the lines in which the firm has a service.
    lines: Object.fromEntries(content.services.map(({ line }) => [line, content.ui.lines[line]])),
    cards: listHomeServices(content),
  };
}

export default function Home({ loaderData: page }: Route.ComponentProps): ReactNode {
  const { expertise, tests, programmes, testimonials, reasons, industries, certifications } = page;
  const quoted = testimonials && testimonials.items.length > 0;
  const afterPaper = !quoted && page.cards.tests.length + page.cards.programmes.length > 0;
  return (
    <>
      <HomeHero {...page.hero} lines={page.lines} />
      {page.statistics.length > 0 && <Statistics items={page.statistics} />}
      {page.clients && <Clients {...page.clients} />}
      {expertise && <Expertise {...expertise} />}
      {tests && <Tests heading={tests} services={page.cards.tests} />}
      {programmes && <Programmes heading={programmes} services={page.cards.programmes} />}
      {quoted && <Testimonials {...testimonials} />}
      {reasons && <Reasons {...reasons} surface={afterPaper ? 'base' : 'paper'} />}
      {industries && <Industries {...industries} />}
      {certifications && <CertificationCarousel {...certifications} />}
      <InsightSection teaser={page.insights} />
      {page.closing && <ClosingCall {...page.closing} />}
    </>
  );
}
