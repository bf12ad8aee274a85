import { useTimeout } from '@mantine/hooks';
import { useStore } from '@mantine/store';
import { useState, type ReactNode } from 'react';
import { closeDialog, openDialog, useDialog } from '~/router/open-dialog';
import { createLazyDialog } from '~/components/loading/lazy-dialog';
import { fetchJson } from '~/router/fetch-json';
import type { ConsentLabels } from '~/schemas/content/consent';
import { useShell } from '~/router/shell-context';
import { AfterBanner } from './after-banner';
import { Banner } from './banner';
import { choiceStore } from './storage';

const BANNER_DELAY_MS = 1500;

export const openPreferences = (): void => openDialog('preferences');

// Any save closes the dialog, also one from the banner or from another tab.
choiceStore.subscribe(() => closeDialog('preferences'));

const Dialog = createLazyDialog(async (base) => {
  const [{ PreferencesDialog }, labels] = await Promise.all([
    import('./preferences-dialog'),
    fetchJson<ConsentLabels['dialog']>('/consent-dialog.json', base),
  ]);
  return function WithLabels(props) {
    return <PreferencesDialog labels={labels} {...props} />;
  };
});

export function Consent(): ReactNode {
  const { banner } = useShell();
  const { choice } = useStore(choiceStore);
  const [asking, setAsking] = useState(false);
  useTimeout(() => setAsking(true), BANNER_DELAY_MS, { autoInvoke: true });
  const isShown = banner && asking && !choice;
  const [wasShown, setWasShown] = useState(false);
  if (isShown && !wasShown) setWasShown(true);

  return (
    <>
      {wasShown && !isShown && <AfterBanner />}
      {isShown && (
        <Banner
          labels={banner}
          onPreferences={openPreferences}
          onDismiss={() => setAsking(false)}
        />
      )}
      <Dialog {...useDialog('preferences')} />
    </>
  );
}
