import type { ReactNode } from 'react';
import { RunningText } from '~/components/running-text';
import { SiteLink } from '~/components/site-link';
import { REGULATIONS } from '~/schemas/incident-record';
import text from '~/theme/text.module.css';
import type { DeadlineLabels } from './labels';
import classes from './deadline-list.module.css';

/**
 * Each regulation's time limits as text. It is shown until a time is entered, and always without
 * scripts.
 */
export function LimitList({ labels }: { labels: DeadlineLabels }): ReactNode {
  return (
    <ul className={classes.list}>
      {REGULATIONS.map((regulation) => {
        const { name, who, note, report } = labels.rules[regulation];
        const reports = Object.entries(labels.reports).filter(([id]) => id.startsWith(regulation));
        return (
          <li key={regulation} className={classes.limits}>
            <h3>{`${name}: ${who}`}</h3>
            {reports.map(([id, { title, description }]) => (
              <p key={id}>
                <strong>{`${title}: `}</strong>
                <span>{description}</span>
              </p>
            ))}
            <p className={text.small}>
              <RunningText>{`${note} ${labels.alsoTell[regulation]}`}</RunningText>
            </p>
            <SiteLink href={report.href} target="_blank" rel="noreferrer">
              {report.label}
            </SiteLink>
          </li>
        );
      })}
    </ul>
  );
}
