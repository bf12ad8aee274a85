import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ServiceSummary } from '~/content/.server/views/catalogue';
import type { ServiceDetail } from '~/content/.server/views/service-detail';
import { countColumns } from '~/theme/columns';
import { InsightSection } from '../insight-list';
import { Section } from '../section';
import { ServiceCard } from '../service-card';

export function ServiceCards({
  title,
  services,
}: {
  title: string;
  services: ServiceSummary[];
}): ReactNode {
  return (
    <Section surface="paper" heading={{ title }} split={services.length < 3} data-screen-only>
      <SimpleGrid
        cols={{ base: 1, md: countColumns(services.length, 3) }}
        spacing={{ base: 'md', md: '1.5rem' }}
      >
        {services.map((service) => (
          <ServiceCard key={service.id} {...service} />
        ))}
      </SimpleGrid>
    </Section>
  );
}

/** The insights and related services at the end of a service's page. */
export function RelatedServices({
  detail: { related, insights, labels },
}: {
  detail: ServiceDetail;
}): ReactNode {
  return (
    <>
      <InsightSection teaser={insights} />
      {labels.related && related.length > 0 && (
        <ServiceCards title={labels.related} services={related} />
      )}
    </>
  );
}
