import { useTimeout } from '@mantine/hooks';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import classes from './double-click-guard.module.css';

/** The longest double click, by the default of Windows and macOS. */
const DOUBLE_CLICK_MS = 500;

/**
 * A form's buttons move the page, so a second click would hit whatever has come under the pointer.
 * For a moment after a click, a transparent overlay absorbs it.
 */
export function DoubleClickGuard({ children }: { children: ReactNode }): ReactNode {
  const [guarding, setGuarding] = useState(false);
  const { start } = useTimeout(() => setGuarding(false), DOUBLE_CLICK_MS);

  function guard({ target, detail }: MouseEvent): void {
    const byPointer = detail > 0;
    if (!byPointer || !(target as Element).closest('button:not([data-stays])')) return;
    setGuarding(true);
    start();
  }

  return (
    <div onClickCapture={guard}>
      {children}
      {guarding &&
        createPortal(
          // A press on the overlay must not move the focus from where the first click put it.
          <div
            className={classes.overlay}
            onMouseDownCapture={(event) => event.preventDefault()}
          />,
          document.body,
        )}
    </div>
  );
}
