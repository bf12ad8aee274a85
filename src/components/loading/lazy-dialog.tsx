import { useHotkeys, useMounted } from '@mantine/hooks';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useShell } from '~/router/shell-context';
import { DialogFailure } from './dialog-failure';
import type { DialogProps } from '~/router/open-dialog';
import { useFailureCause } from '~/router/use-failure-cause';
import { LoadingBar } from './loading-bar';
import { useElapsed } from '../use-elapsed';

type Dialog = ComponentType<DialogProps>;

const STALLED_AFTER_MS = 10_000;

/** Mantine slides in, and gives focus back, only when it sees `opened` change. */
function OpenedAfterMount({
  Dialog,
  opened,
  onClose,
}: DialogProps & { Dialog: Dialog }): ReactNode {
  return <Dialog opened={useMounted() && opened} onClose={onClose} />;
}

/** After a deploy has removed the dialog's code, this reloads the page, which reopens the dialog. */
function DiagnosedFailure({ onClose }: { onClose: () => void }): ReactNode {
  const cause = useFailureCause();
  return cause ? <DialogFailure cause={cause} onClose={onClose} /> : <LoadingBar />;
}

function DialogFallback({ failed, onClose }: { failed: boolean; onClose: () => void }): ReactNode {
  const stalled = useElapsed(STALLED_AFTER_MS);
  useHotkeys([['Escape', onClose]], []);
  if (failed) return <DiagnosedFailure onClose={onClose} />;
  return stalled ? <DialogFailure cause="connection" onClose={onClose} /> : <LoadingBar />;
}

/**
 * Wraps a dialog whose code, styles and labels are fetched when it is first opened. Pass it the
 * props from `useDialog`.
 */
export function createLazyDialog(load: (base: string) => Promise<Dialog>): Dialog {
  return function LazyDialog({ opened, onClose }: DialogProps): ReactNode {
    const { base } = useShell().language;
    const [loaded, setLoaded] = useState<{ Dialog: Dialog }>();
    // Final until a reload, since neither a failed module nor its styles are fetched again.
    const [failed, setFailed] = useState(false);

    useEffect(() => {
      if (opened && !loaded && !failed)
        load(base).then(
          (Dialog) => setLoaded((earlier) => earlier ?? { Dialog }),
          () => setFailed(true),
        );
    }, [opened, loaded, failed, base]);

    if (loaded) return <OpenedAfterMount {...loaded} opened={opened} onClose={onClose} />;
    return opened && <DialogFallback failed={failed} onClose={onClose} />;
  };
}
