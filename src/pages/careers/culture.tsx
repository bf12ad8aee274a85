import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '~/components/section';
import type { CareersPage } from '~/schemas/content/pages/careers';
import text from '~/theme/text.module.css';
import classes from './careers.module.css';

export function Culture({ paragraphs, values, ...heading }: CareersPage['culture']): ReactNode {
  return (
    <Section surface="paper" heading={heading} split>
      <div>
        <div className={text.prose}>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </div>
        {values.length > 0 && (
          <SimpleGrid component="ul" cols={{ base: 1, xs: Math.min(values.length, 2) }} mt="2.5rem">
            {values.map(({ title, description }) => (
              <li key={title} className={classes.value}>
                <h3>{title}</h3>
                <p className={text.muted}>{description}</p>
              </li>
            ))}
          </SimpleGrid>
        )}
      </div>
    </Section>
  );
}
