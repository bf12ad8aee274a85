import { useDidUpdate } from '@mantine/hooks';
import { useRef, type ReactNode } from 'react';
import classes from './error-summary.module.css';
import { FieldLink } from './field-link';
import { fieldId, messageOf } from './field-state';
import { useMailFormContext } from './form-context';

interface Props {
  fields: readonly string[];
  /** Counts the attempts that failed validation. Each brings the focus here. */
  refusals: number;
}

export function ErrorSummary({ fields, refusals }: Props): ReactNode {
  const { id, errors, copy } = useMailFormContext();
  const summary = useRef<HTMLDivElement>(null);
  useDidUpdate(() => summary.current?.focus(), [refusals]);

  const faulty = fields.filter((name) => messageOf(errors, name));
  if (faulty.length === 0) return null;

  return (
    <div ref={summary} role="alert" tabIndex={-1} className={classes.summary}>
      <h3>{copy.errorsTitle}</h3>
      <ul>
        {faulty.map((name) => (
          <li key={name}>
            <FieldLink id={fieldId(id, name)}>{messageOf(errors, name)}</FieldLink>
          </li>
        ))}
      </ul>
    </div>
  );
}
