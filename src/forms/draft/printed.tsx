import type { ReactNode } from 'react';
import classes from './printed.module.css';

/** Prints `text` in place of the field that holds it, since a field cuts off what would scroll. */
export function Printed({ text, children }: { text?: string; children: ReactNode }): ReactNode {
  return (
    <>
      {text && <div className={classes.text} data-text={text} />}
      {children}
    </>
  );
}
