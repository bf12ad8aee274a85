import type { ReactNode } from 'react';
import { ArrowLinks } from '~/components/arrow-link';
import { Icon } from '~/components/icon';
import { Section } from '~/components/section';
import type { HomePage } from '~/schemas/content/pages/home';
import text from '~/theme/text.module.css';
import classes from './reasons.module.css';

type Props = HomePage['reasons'] & { surface: 'base' | 'paper' };

export function Reasons({ items, links, surface, ...heading }: Props): ReactNode {
  return (
    <Section surface={surface} heading={heading} split={items.length < 3}>
      <div>
        <ul className={classes.strip}>
          {items.map(({ icon, title, description }) => (
            <li key={title}>
              <Icon paths={icon} />
              <h3>{title}</h3>
              <p className={text.small}>{description}</p>
            </li>
          ))}
        </ul>
        <ArrowLinks links={links} mt="3rem" gap="1rem 2.5rem" />
      </div>
    </Section>
  );
}
