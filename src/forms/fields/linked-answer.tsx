import { useId, type MouseEvent, type ReactNode } from 'react';
import { Button } from '~/components/button';
import classes from './linked-answer.module.css';

interface Props {
  id?: string;
  isError?: boolean;
  dropLabel: string;
  onDrop: () => void;
  children: string;
}

/** An answer that a link gave, such as a role or a service, and a button that drops it. */
export function LinkedAnswer({ id, isError, dropLabel, onDrop, children }: Props): ReactNode {
  const ownId = useId();

  function drop({ currentTarget }: MouseEvent<HTMLButtonElement>): void {
    // This button is about to unmount, so move the focus into the form first.
    currentTarget.form?.querySelector<HTMLElement>('[data-form], [type=submit]')?.focus();
    onDrop();
  }

  return (
    <div className={classes.answer} data-error={isError || undefined}>
      <p id={id ?? ownId} tabIndex={-1}>
        {children}
      </p>
      <Button compact variant="outline" aria-describedby={id ?? ownId} onClick={drop}>
        {dropLabel}
      </Button>
    </div>
  );
}
