import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { OfferingCard, type OfferingLabels } from '~/components/offering-card';
import { Section } from '~/components/section';
import type { Offering } from '~/content/.server/views/catalogue';
import { countColumns } from '~/theme/columns';
import classes from './offering-list.module.css';

interface Props {
  groups: { name: string; description?: string; services: Offering[] }[];
  labels: OfferingLabels;
}

/** Every service in full, for a catalogue that needs no tabs. */
export function OfferingList({ groups, labels }: Props): ReactNode {
  const shown = groups.filter(({ services }) => services.length > 0);
  return shown.map(({ name, description, services }) => {
    // A catalogue of one group takes the whole width. Other headings stand beside their cards.
    const isWide = shown.length === 1 && services.length > 2;
    const columns = isWide ? countColumns(services.length, 3) : 1;
    return (
      <Section
        key={name}
        surface="paper"
        heading={{ title: name, lead: description }}
        split={!isWide}
        className={isWide ? undefined : classes.group}
      >
        <SimpleGrid cols={{ base: 1, sm: Math.min(columns, 2), lg: columns }} spacing="1.5rem">
          {services.map((offering) => (
            <OfferingCard key={offering.id} offering={offering} labels={labels} alone />
          ))}
        </SimpleGrid>
      </Section>
    );
  });
}
