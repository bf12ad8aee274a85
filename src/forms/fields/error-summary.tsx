import { useDidUpdate } from '@mantine/hooks';
import { useRef, type ReactNode } from 'react';
import classes from './error-summary.module.css';
import { FieldLink } from './field-link';

interface Props {
  title: string;
  /** Each with the id of its field, in the order of the page. */
  errors: { id: string; message: string }[];
  /** The number of submits that failed validation. Each one moves the focus to the summary. */
  failedSubmits: number;
}

export function ErrorSummary({ title, errors, failedSubmits }: Props): ReactNode {
  const summary = useRef<HTMLDivElement>(null);
  useDidUpdate(() => summary.current?.focus(), [failedSubmits]);

  if (errors.length === 0) return null;

  return (
    <div ref={summary} role="alert" tabIndex={-1} className={classes.summary}>
      <h3>{title}</h3>
      <ul>
        {errors.map(({ id, message }) => (
          <li key={id}>
            <FieldLink id={id}>{message}</FieldLink>
          </li>
        ))}
      </ul>
    </div>
  );
}
