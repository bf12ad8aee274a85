import { VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useShell } from '~/router/shell-context';
import classes from './loading-bar.module.css';
import { useElapsed } from '../use-elapsed';

export const LOADING_DELAY_MS = 300;

/** A line along the top of the window, for whatever takes more than a moment. */
export function LoadingBar(): ReactNode {
  const { loading } = useShell().connection;
  return (
    <div aria-live="polite">
      {useElapsed(LOADING_DELAY_MS) && (
        <div role="progressbar" aria-label={loading} className={classes.line}>
          <VisuallyHidden>{loading}</VisuallyHidden>
        </div>
      )}
    </div>
  );
}
