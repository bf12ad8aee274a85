import type { ReactNode } from 'react';
import { Section } from '~/components/section';
import type { HomePage } from '~/schemas/content/pages/home';
import text from '~/theme/text.module.css';
import classes from './industries.module.css';

export function Industries({ items, ...heading }: HomePage['industries']): ReactNode {
  return (
    <Section surface="paper" heading={heading} split>
      <div>
        {items.map(({ title, description, challenges }) => (
          <div key={title} className={classes.industry}>
            <h3>{title}</h3>
            <p>{description}</p>
            <ul className={text.label}>
              {challenges.map((challenge) => (
                <li key={challenge}>{challenge}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Section>
  );
}
