import { createStore, useStore } from '@mantine/store';
import type { Notices } from './notices';

// Mantine's notifications are 12 kB, which only a visitor who uses a form needs.
const store = createStore<{ Notices?: typeof Notices }>({});

export async function loadNotices(): Promise<void> {
  if (store.getState().Notices) return;
  // If the download fails, the draft panel shows the same message, so submitting works offline.
  store.setState(await import('./notices').catch(() => ({})));
}

/** The component, once it has loaded. */
export const useNotices = (): { Notices?: typeof Notices } => useStore(store);
