import { useId, type ReactNode } from 'react';
import { Button, ButtonRow } from '../button';
import { HotlineCall } from '../hotline-call';
import { useShell } from '~/router/shell-context';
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
export function DialogFailure({ onClose }: { onClose: () => void }): ReactNode {
  const { connection } = useShell();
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
        {connection.title}
      </h2>
      <p className={text.muted}>{connection.dialog}</p>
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
