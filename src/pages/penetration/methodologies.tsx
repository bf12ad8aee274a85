import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '~/components/section';
import type { PenetrationPage } from '~/schemas/content/pages/penetration';
import { countColumns } from '~/theme/columns';
import text from '~/theme/text.module.css';
import classes from './methodologies.module.css';

export function Methodologies({ items, ...heading }: PenetrationPage['methodologies']): ReactNode {
  return (
    <Section surface="base" heading={heading} split={items.length === 1}>
      <SimpleGrid
        component="ul"
        cols={{ base: 1, xs: countColumns(items.length, 2), lg: countColumns(items.length, 4) }}
        spacing="md"
      >
        {items.map(({ title, fullName, description }) => (
          <li key={title} className={classes.card}>
            <h3 className={text.subheading}>{title}</h3>
            <p className={classes.name}>{fullName}</p>
            <p className={text.small}>{description}</p>
          </li>
        ))}
      </SimpleGrid>
    </Section>
  );
}
