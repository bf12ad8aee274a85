import type { CSSProperties, ReactNode } from 'react';
import { useShell } from '~/router/shell-context';
import classes from './logo.module.css';
import { Ring, RingArt } from './ring';

function Mark(): ReactNode {
  const { brand, icon, monogram } = useShell().company;
  if (icon) return <img {...icon} alt="" />;
  if (monogram) return <i className={classes.monogram} data-letter={[...brand][0]} aria-hidden />;
  return (
    <RingArt size={32}>
      <Ring r={13} strokeWidth={4.2} />
      <path d="M-3-3h6v6h-6z" fill="var(--highlight)" />
    </RingArt>
  );
}

export function Logo(): ReactNode {
  const { brand, logo } = useShell().company;
  if (logo) return <img {...logo} alt={brand} className={classes.image} />;
  const longestWord = Math.max(...brand.split(/[\s\u00ad-]/).map(({ length }) => length));
  return (
    <span
      className={classes.logo}
      style={{ '--longest-word': longestWord } as CSSProperties}
      translate="no"
    >
      <Mark />
      <span>{brand}</span>
    </span>
  );
}
