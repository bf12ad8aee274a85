import type { ReactNode } from 'react';
import classes from './tick-list.module.css';
import { RunningText } from './running-text';

export function TickList({
  items,
  className = '',
}: {
  items: string[];
  className?: string;
}): ReactNode {
  return (
    <ul className={`${classes.list} ${className}`}>
      {items.map((item) => (
        <li key={item}>
          <RunningText>{item}</RunningText>
        </li>
      ))}
    </ul>
  );
}
