import { useEffect, useRef, type ReactNode } from 'react';
import type { FormLabels } from '~/schemas/content/forms';
import classes from './eraser.module.css';

interface Props {
  form: { erase: () => void; undo?: () => void };
  labels: FormLabels['erasing'];
}

/** Undo is a button of its own, so that a second tap on Erase does not hit it. */
export function Eraser({ form: { erase, undo }, labels }: Props): ReactNode {
  const eraser = useRef<HTMLButtonElement>(null);
  const isErased = Boolean(undo);
  // Erasing can change the form's height, so keep Undo in view.
  useEffect(() => {
    if (isErased) eraser.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [isErased]);

  return (
    <div className={classes.eraser} data-needs-scripts data-screen-only>
      <button ref={eraser} type="button" onClick={erase}>
        {labels.erase}
      </button>
      <p role="status">{isErased ? labels.erased : ''}</p>
      {undo && (
        <button
          type="button"
          onClick={() => {
            undo();
            eraser.current?.focus();
          }}
        >
          {labels.undo}
        </button>
      )}
    </div>
  );
}
