import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ServiceDetail } from '~/schemas/content/pages/services';
import { Section } from '../section';
import { ServiceCard } from '../service-card';

export function RelatedServices({
  detail: { related, labels },
}: {
  detail: ServiceDetail;
}): ReactNode {
  return (
    <Section surface="paper" heading={{ title: labels.related }} data-screen-only>
      <SimpleGrid cols={{ base: 1, md: 3 }} spacing={{ base: 'md', md: '1.5rem' }}>
        {related.map((service) => (
          <ServiceCard key={service.id} {...service} />
        ))}
      </SimpleGrid>
    </Section>
  );
}
