import { useId, type ReactNode } from 'react';
import { Button, ButtonRow } from '../button';
import { HotlineCall } from '../hotline-call';
import { useShell } from '~/router/shell-context';
import type { Cause } from '~/router/use-failure-cause';
import text from '~/theme/text.module.css';
import classes from './dialog-failure.module.css';
import { RetryButton } from './retry-button';

function showModal(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  // Closing, unlike removing, gives the focus back.
  return () => dialog.close();
}

/**
 * Shown in place of a dialog whose code failed to load. It is a native `<dialog>`, which needs no
 * download.
 */
export function DialogFailure({
  cause,
  onClose,
}: {
  cause: Cause;
  onClose: () => void;
}): ReactNode {
  const { connection, error } = useShell();
  const { title, description } =
    cause === 'bug' ? error : { ...connection, description: connection.dialog };
  const titleId = useId();
  return (
    <dialog
      ref={showModal}
      aria-labelledby={titleId}
      data-surface="paper"
      className={classes.dialog}
      onCancel={onClose}
    >
      <h2 id={titleId} className={text.subheading}>
        {title}
      </h2>
      <p className={text.muted}>{description}</p>
      <ButtonRow>
        <RetryButton />
        <Button variant="outline" onClick={onClose}>
          {connection.close}
        </Button>
      </ButtonRow>
      <HotlineCall />
    </dialog>
  );
}
