import { useMounted } from '@mantine/hooks';
import { useEffect, useEffectEvent, useState, type ComponentType, type ReactNode } from 'react';
import { localise } from '~/i18n/addresses';
import { useShell } from '~/shell/shell-context';
import { isReachable } from './is-reachable';

export interface DialogProps {
  opened: boolean;
  onClose: () => void;
}

type Dialog = ComponentType<DialogProps>;

/** Mantine slides in, and gives focus back, only when it sees `opened` change. */
function OpenedAfterMount({
  Dialog,
  opened,
  onClose,
}: DialogProps & { Dialog: Dialog }): ReactNode {
  return <Dialog opened={useMounted() && opened} onClose={onClose} />;
}

/** A dialog whose code, styles and words are fetched when it is first opened. */
export function lazyDialog(load: (base: string) => Promise<Dialog>): Dialog {
  return function LazyDialog({ opened, onClose }: DialogProps): ReactNode {
    const { base } = useShell().language;
    const [loaded, setLoaded] = useState<{ Dialog: Dialog } | { error: unknown }>();

    // Offline, the page that is open is worth more than an error screen.
    const fail = useEffectEvent(async (error: unknown) =>
      (await isReachable()) ? setLoaded({ error }) : onClose(),
    );

    useEffect(() => {
      if (opened && !loaded)
        load(base).then(
          (Dialog) => setLoaded((earlier) => earlier ?? { Dialog }),
          (error: unknown) => fail(error),
        );
    }, [opened, loaded, base]);

    if (loaded && 'error' in loaded) throw loaded.error;
    return loaded && <OpenedAfterMount {...loaded} opened={opened} onClose={onClose} />;
  };
}

/** Fetches a prerendered JSON file of this site, in the page's language. */
export async function fetchJson<Data>(path: string, base: string): Promise<Data> {
  const response = await fetch(localise(path, base));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return (await response.json()) as Data;
}
