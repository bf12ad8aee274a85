import { Container, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '~/components/button';
import type { EmergencyPage } from '~/schemas/content/pages/emergency';
import text from '~/theme/text.module.css';
import classes from './response-times.module.css';

interface Props {
  times: EmergencyPage['responseTimes'];
  keep: EmergencyPage['keep'];
}

export function ResponseTimes({ times, keep }: Props): ReactNode {
  if (times.length === 0 && !keep) return null;
  return (
    <Container className={classes.strip}>
      <ul hidden={times.length === 0}>
        {times.map(({ value, label }) => (
          <li key={label}>
            <strong>{value}</strong> <span className={text.small}>{label}</span>
          </li>
        ))}
      </ul>
      {keep && (
        <Group gap="xs" data-screen-only>
          <ButtonLink href="/hotline.vcf" variant="outline" compact>
            {keep.card}
          </ButtonLink>
          <Button variant="outline" compact onClick={() => window.print()} data-needs-scripts>
            {keep.print}
          </Button>
        </Group>
      )}
    </Container>
  );
}
