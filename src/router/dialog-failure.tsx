import { useId, type ReactNode } from 'react';
import { Button, ButtonRow } from '~/components/button';
import { HotlineCall } from '~/components/hotline-call';
import { useShell } from './shell-context';
import text from '~/theme/text.module.css';
import classes from './dialog-failure.module.css';
import { RetryButton } from './retry-button';

function showModal(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  // Closing, unlike removing, gives the focus back.
  return () => dialog.close();
}

/** Stands in for a dialog that did not load. It is the browser's own, which needs no download. */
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
