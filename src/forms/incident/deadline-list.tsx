import type { ReactNode } from 'react';
import { fill } from '~/i18n/fill';
import text from '~/theme/text.module.css';
import type { IncidentCopy } from './compose';
import classes from './deadline-list.module.css';
import type { Deadline } from './deadlines';
import { formatMoment, formatSpan } from './time-text';

interface Props {
  deadlines: Deadline[];
  now: number;
  timeZone: string;
  copy: IncidentCopy['deadlines'];
}

export function DeadlineList({ deadlines, now, timeZone, copy }: Props): ReactNode {
  return (
    <ol aria-label={copy.heading.title} className={classes.list}>
      {deadlines.map(({ rule, report, due, latestCase }) => {
        const { title, description } = copy.reports[report];
        const { name, report: where } = copy.rules[rule];
        const left = due.getTime() - now;
        return (
          <li key={report}>
            <div>
              <h3>{`${name}: ${title}`}</h3>
              <p className={text.small}>
                {latestCase ? `${description} ${copy.latestCase}` : description}
              </p>
              <a href={where.href} target="_blank" rel="noreferrer">
                {where.label}
              </a>
            </div>
            <p className={classes.due}>
              <time dateTime={due.toISOString()}>{formatMoment(due, timeZone)}</time>
              <span className={left < 0 ? classes.overdue : text.muted}>
                {fill(left < 0 ? copy.overdue : copy.left, { time: formatSpan(left) })}
              </span>
            </p>
          </li>
        );
      })}
    </ol>
  );
}
