import type { ReactNode } from 'react';
import classes from './tick-list.module.css';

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
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}
