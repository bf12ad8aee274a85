import IconArrowRight from '@tabler/icons-react/icons/IconArrowRight';
import type { ReactNode } from 'react';
import type { Point } from '~/schemas/content/fields';
import text from '~/theme/text.module.css';
import classes from './entry-list.module.css';
import { FactLine } from './fact-line';
import { SiteLink } from './site-link';

/** Insights or roles, each under a hairline. */
export function EntryList({
  entries,
}: {
  entries: (Point & { href: string; facts: string[]; state?: object })[];
}): ReactNode {
  return (
    <ul>
      {entries.map(({ href, title, description, facts, state }) => (
        <li key={href} className={classes.entry}>
          <h3>
            <SiteLink href={href} state={state}>
              {title}
            </SiteLink>
          </h3>
          <p className={text.muted}>{description}</p>
          {facts.length > 0 && <FactLine facts={facts} />}
          <IconArrowRight size={20} aria-hidden />
        </li>
      ))}
    </ul>
  );
}
