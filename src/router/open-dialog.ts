import { createStore, useStore } from '@mantine/store';
import { useEffect, type MouseEvent } from 'react';
import { useBlocker, useLocation } from 'react-router';
import {
  getEntryKey,
  popEntry,
  pushEntry,
  readEntry,
  updateEntry,
  type DialogName,
} from './history';

// An open dialog has a history entry, so that Back closes it. The entry is hidden from the router,
// which would take it for a new visit to the page.

export interface DialogProps {
  opened: boolean;
  onClose: () => void;
}

/**
 * At most one dialog is open. `isClosing` is true until the asynchronous `history.back()` has
 * removed its entry.
 */
const store = createStore<{ open?: DialogName; isClosing?: boolean }>({});
let routerKey: string | undefined;

const isDialogEntry = (): boolean => readEntry().dialog !== undefined;

function show(open?: DialogName): void {
  if (store.getState().isClosing) return store.setState({ open, isClosing: true });
  if (open) (isDialogEntry() ? updateEntry : pushEntry)({ dialog: open });
  else if (isDialogEntry()) popEntry();
  store.setState({ open, isClosing: !open && isDialogEntry() });
}

/** Opens a dialog, in place of any other. */
export const openDialog = (name: DialogName): void => show(name);

export function closeDialog(name: DialogName): void {
  if (store.getState().open === name) show(undefined);
}

/** Closes the open dialog but keeps its history entry, so that Back from the next page reopens it. */
export const suspendDialog = (): void => store.setState({});

export function useDialog(name: DialogName): DialogProps {
  return { opened: useStore(store).open === name, onClose: () => closeDialog(name) };
}

/**
 * The click handler for a link that loads a new document. It replaces an open dialog's history
 * entry, so that Back does not reopen it.
 */
export function leaveDialog(event: MouseEvent<HTMLAnchorElement>): void {
  if (!isDialogEntry() || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  location.replace(event.currentTarget.href);
}

function onPopState(event: PopStateEvent): void {
  const { open, isClosing } = store.getState();
  const isSamePage = getEntryKey() === routerKey;
  if (isSamePage && (open || isClosing || isDialogEntry())) event.stopImmediatePropagation();
  // Another page's dialog opens once that page is shown, in `useDialogHistory`.
  store.setState({ open: isSamePage ? readEntry().dialog : undefined });
  if (isClosing && open) show(open);
}

// Added as the module loads, and so ahead of the router's listener.
if (typeof window !== 'undefined') window.addEventListener('popstate', onPopState);

/** Reopens a dialog after a reload, and holds a navigation back until the dialog's entry is gone. */
export function useDialogHistory(): void {
  const { key } = useLocation();
  const { open, isClosing } = useStore(store);
  const blocker = useBlocker(({ historyAction }) => historyAction !== 'POP' && isDialogEntry());

  useEffect(() => {
    routerKey = key;
    if (!store.getState().isClosing) store.setState({ open: readEntry().dialog });
  }, [key]);

  useEffect(() => {
    if (blocker.state !== 'blocked' || isClosing) return;
    if (open) return closeDialog(open);
    blocker.proceed();
    // Reset at once, since a blocker that is `proceeding` blocks no other navigation until this one
    // ends.
    blocker.reset();
  }, [blocker, open, isClosing]);
}
