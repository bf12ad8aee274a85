import type { ReactNode } from 'react';
import { Icon } from '~/components/icon';
import { Section } from '~/components/section';
import type { HomePage } from '~/schemas/content/pages/home';
import text from '~/theme/text.module.css';
import classes from './reasons.module.css';

export function Reasons({ items, ...heading }: HomePage['reasons']): ReactNode {
  return (
    <Section surface="paper" heading={heading}>
      <ul className={classes.strip}>
        {items.map(({ icon, title, description }) => (
          <li key={title}>
            <Icon paths={icon} />
            <h3>{title}</h3>
            <p className={text.small}>{description}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
