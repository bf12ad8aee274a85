import { useDidUpdate } from '@mantine/hooks';
import { useRef, type MouseEvent, type ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import classes from './error-summary.module.css';
import { fieldId, messageOf } from './field-state';
import type { MailFormState } from './use-mail-form';

export function ErrorSummary({
  mail,
  fields,
}: {
  mail: MailFormState;
  fields: readonly string[];
}): ReactNode {
  const { errors } = useFormState({ control: mail.form.control });
  const summary = useRef<HTMLDivElement>(null);
  useDidUpdate(() => summary.current?.focus(), [mail.refusals]);

  const faults = fields
    .map((name) => ({ id: fieldId(mail.id, name), message: messageOf(errors, name) }))
    .filter(({ message }) => message);
  if (faults.length === 0) return null;

  // Following the anchor would add a history entry, and leave the field's label under the bar.
  function focusField(event: MouseEvent, id: string): void {
    event.preventDefault();
    const field = document.getElementById(id);
    field?.scrollIntoView({ block: 'center' });
    field?.focus({ preventScroll: true });
  }

  return (
    <div ref={summary} role="alert" tabIndex={-1} className={classes.summary}>
      <h3>{mail.copy.errorsTitle}</h3>
      <ul>
        {faults.map(({ id, message }) => (
          <li key={id}>
            <a href={`#${id}`} onClick={(event) => focusField(event, id)}>
              {message}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
