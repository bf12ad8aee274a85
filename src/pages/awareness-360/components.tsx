import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Icon } from '~/components/icon';
import { Section } from '~/components/section';
import { TickList } from '~/components/tick-list';
import type { AwarenessPage } from '~/schemas/content/pages/awareness';
import text from '~/theme/text.module.css';
import classes from './components.module.css';
import { Sample } from './sample';

export function Components({
  items,
  sampleLabel,
  ...heading
}: AwarenessPage['components']): ReactNode {
  return (
    <Section surface="paper" heading={heading}>
      {items.map(({ icon, title, description, details, example }) => (
        <div key={title} className={classes.component}>
          <Stack data-line="awareness">
            <Icon paths={icon} size={32} />
            <h3 className={text.subheading}>{title}</h3>
            <p className={text.muted}>{description}</p>
            <TickList items={details} />
          </Stack>
          <Sample label={sampleLabel} {...example} />
        </div>
      ))}
    </Section>
  );
}
