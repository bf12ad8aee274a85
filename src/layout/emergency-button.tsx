import type { ReactNode } from 'react';
import { ButtonLink } from '~/components/button';
import { useShell } from '~/router/shell-context';
import classes from './emergency-button.module.css';

export function EmergencyButton(): ReactNode {
  return (
    <ButtonLink
      href="/emergency"
      variant="emergency"
      compact
      data-emergency
      className={classes.button}
      icon={<span className={classes.dot} />}
    >
      {useShell().navigation.emergency}
    </ButtonLink>
  );
}
