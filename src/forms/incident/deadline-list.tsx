import type { ReactNode } from 'react';
import { SiteLink } from '~/components/site-link';
import text from '~/theme/text.module.css';
import type { DeadlineText } from './compose-deadlines';
import classes from './deadline-list.module.css';

export function DeadlineList({
  label,
  deadlines,
}: {
  label: string;
  deadlines: DeadlineText[];
}): ReactNode {
  return (
    <ol aria-label={label} className={classes.list}>
      {deadlines.map(({ title, description, where, due, moment, remaining, isOverdue }) => (
        <li key={title}>
          <div>
            <h3>{title}</h3>
            <p className={text.small}>{description}</p>
            <SiteLink href={where.href} target="_blank" rel="noreferrer">
              {where.label}
            </SiteLink>
          </div>
          <p className={classes.due}>
            <time dateTime={due.toISOString()}>{moment}</time>
            <span className={isOverdue ? classes.overdue : text.muted}>{remaining}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}
