import { useState, type ReactNode } from 'react';
import { Button } from '../button';
import { useShell } from '~/router/shell-context';
import classes from './retry-button.module.css';
import { isReachable } from '~/router/is-reachable';

/** Reloads, but only once the site answers: the browser's own error page has no hotline. */
export function RetryButton(): ReactNode {
  const { connection } = useShell();
  const [status, setStatus] = useState('');

  async function retry(): Promise<void> {
    setStatus(connection.loading);
    if (await isReachable()) location.reload();
    else setStatus(connection.stillDown);
  }

  return (
    <>
      <Button onClick={() => void retry()}>{connection.retry}</Button>
      <p role="status" className={classes.status}>
        {status}
      </p>
    </>
  );
}
