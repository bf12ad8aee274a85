import IconAlertTriangle from '@tabler/icons-react/icons/IconAlertTriangle';
import type { ReactNode } from 'react';
import { RunningText } from '~/components/running-text';
import classes from './caution.module.css';

export function Caution({ children }: { children: string }): ReactNode {
  return (
    <p className={classes.caution}>
      <IconAlertTriangle size={22} aria-hidden />
      <span>
        <RunningText>{children}</RunningText>
      </span>
    </p>
  );
}
