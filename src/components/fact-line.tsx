import type { ReactNode } from 'react';
import text from '~/theme/text.module.css';
import classes from './fact-line.module.css';

/** A few short facts on a line, each of which wraps as a whole. */
export function FactLine({ facts }: { facts: string[] }): ReactNode {
  return (
    <ul className={`${text.label} ${classes.facts}`}>
      {facts.map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
    </ul>
  );
}
