import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Point } from '~/schemas/content/fields';
import type { IconPaths } from '~/schemas/media';
import { countColumns } from '~/theme/columns';
import text from '~/theme/text.module.css';
import { Icon } from './icon';
import classes from './point-grid.module.css';
import { RunningText } from './running-text';

interface Props {
  points: (Point & { icon?: IconPaths; id?: string })[];
  columns: 1 | 2 | 3;
  /** Steps of a process are numbered. */
  ordered?: boolean;
}

/** Short texts, each under a hairline. */
export function PointGrid({ points, columns, ordered }: Props): ReactNode {
  return (
    <SimpleGrid
      component={ordered ? 'ol' : 'ul'}
      cols={{
        base: 1,
        xs: Math.min(columns, points.length, 2),
        md: countColumns(points.length, columns),
      }}
      spacing="2.5rem"
      verticalSpacing={{ base: '1.75rem', sm: columns > 1 ? '3rem' : '1.75rem' }}
    >
      {points.map(({ id, title, description, icon }, index) => (
        <li key={title} id={id} className={classes.point}>
          {ordered && (
            <span className={text.label} aria-hidden>
              {String(index + 1).padStart(2, '0')}
            </span>
          )}
          {icon && <Icon paths={icon} />}
          <h3>{title}</h3>
          <p className={text.muted}>
            <RunningText>{description}</RunningText>
          </p>
        </li>
      ))}
    </SimpleGrid>
  );
}
