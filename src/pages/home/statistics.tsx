import { Container } from '@mantine/core';
import type { ReactNode } from 'react';
import type { HomePage } from '~/schemas/content/pages/home';
import text from '~/theme/text.module.css';
import classes from './statistics.module.css';

export function Statistics({ items }: { items: HomePage['statistics'] }): ReactNode {
  return (
    <div className={classes.strip}>
      <Container component="ul" className={classes.items}>
        {items.map(({ value, label }) => (
          <li key={label}>
            <strong>{value}</strong> <span className={text.small}>{label}</span>
          </li>
        ))}
      </Container>
    </div>
  );
}
