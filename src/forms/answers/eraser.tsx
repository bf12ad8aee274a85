import { useEffect, useRef, type ReactNode } from 'react';
import type { FormsCopy } from '~/schemas/content/forms';
import classes from './eraser.module.css';

interface Props {
  form: { erase: () => void; undo?: () => void };
  copy: FormsCopy['erasing'];
}

/** Undo is a button of its own, so that a second tap on Erase does not hit it. */
export function Eraser({ form: { erase, undo }, copy }: Props): ReactNode {
  const eraser = useRef<HTMLButtonElement>(null);
  const isErased = Boolean(undo);
  // An empty form can be of another height.
  useEffect(() => {
    if (isErased) eraser.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [isErased]);

  return (
    <div className={classes.eraser} data-needs-scripts data-screen-only>
      <button ref={eraser} type="button" onClick={erase}>
        {copy.erase}
      </button>
      <p role="status">{isErased ? copy.erased : ''}</p>
      {undo && (
        <button
          type="button"
          onClick={() => {
            undo();
            eraser.current?.focus();
          }}
        >
          {copy.undo}
        </button>
      )}
    </div>
  );
}
