import { useState, type ReactNode } from 'react';
import { CertificationCarousel } from '~/components/certification-carousel';
import { ClosingCall } from '~/components/closing-call';
import { OfferingCard } from '~/components/offering-card';
import { OfferingCarousel } from '~/components/offering-carousel';
import { PointGrid } from '~/components/point-grid';
import { Section } from '~/components/section';
import { RelatedServices } from '~/components/service/related-services';
import { ServiceBody } from '~/components/service/service-body';
import { ServiceHero } from '~/components/service/service-hero';
import { toOffering, getService } from '~/content/.server/views/catalogue';
import { getContent, requirePage } from '~/content/.server/content';
import { buildServiceDetail } from '~/content/.server/views/service-detail';
import type { Route } from './+types/route';
import { ExampleFinding } from './example-finding';
import { Methodologies } from './methodologies';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const page = requirePage(content, 'penetration');
  const detail = buildServiceDetail(content, 'penetration');
  return {
    ...detail,
    page,
    offerings: (page.offerings?.items ?? []).map(({ title, service }) => ({
      ...toOffering(getService(content, service)),
      title,
    })),
  };
}

export default function Penetration({ loaderData: detail }: Route.ComponentProps): ReactNode {
  const { hero, offerings, benefits, finding, methodologies, certifications, closing } =
    detail.page;
  const [first, second] = detail.offerings;
  const [selected, setSelected] = useState(0);
  return (
    <>
      <ServiceHero detail={detail} {...hero} />
      {offerings && first && (
        <Section surface="paper" heading={offerings}>
          {!second ? (
            <OfferingCard offering={first} labels={detail.labels.card} alone />
          ) : (
            <OfferingCarousel
              label={offerings.title}
              offerings={detail.offerings}
              labels={detail.labels.card}
              selected={selected}
              onSelect={setSelected}
            />
          )}
        </Section>
      )}
      {benefits && (
        <Section surface="base" heading={benefits} data-line={detail.service.line}>
          <PointGrid points={benefits.items} columns={3} />
        </Section>
      )}
      <ServiceBody detail={detail} />
      {finding && <ExampleFinding {...finding} />}
      {methodologies && <Methodologies {...methodologies} />}
      {certifications && <CertificationCarousel {...certifications} />}
      <RelatedServices detail={detail} />
      {closing && <ClosingCall {...closing} />}
    </>
  );
}
