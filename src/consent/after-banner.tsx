import { useEffect, type ReactNode } from 'react';
import { useElapsed } from '~/components/use-elapsed';
import classes from './banner.module.css';

const DOUBLE_TAP_MS = 500;

/**
 * Rendered when the banner closes: moves the focus to the page, and briefly absorbs the second tap
 * of a double tap.
 */
export function AfterBanner(): ReactNode {
  useEffect(() => {
    // A choice in another tab must not take the focus from a field here.
    if (!document.activeElement?.closest('header, main, footer'))
      document.getElementById('main')?.focus({ preventScroll: true });
  }, []);

  if (useElapsed(DOUBLE_TAP_MS)) return null;
  return (
    <div aria-hidden className={classes.shield} onMouseDown={(event) => event.preventDefault()} />
  );
}
