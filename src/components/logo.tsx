import type { ReactNode } from 'react';
import classes from './logo.module.css';
import { Ring, RingArt } from './ring';
import { useShell } from '~/router/shell-context';

export function Logo(): ReactNode {
  const { brand, logo, icon } = useShell().company;
  if (logo) return <img {...logo} alt={brand} className={classes.image} />;
  return (
    <span className={classes.logo} translate="no">
      {icon ? (
        <img {...icon} alt="" />
      ) : (
        <RingArt size={32}>
          <Ring r={13} strokeWidth={4.2} />
          <path d="M-3-3h6v6h-6z" fill="var(--highlight)" />
        </RingArt>
      )}
      <span>{brand}</span>
    </span>
  );
}
