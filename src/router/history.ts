// The only file that uses `window.history`. It keeps the site's own fields in the current history
// entry, beside those of React Router, which cannot update an entry without a navigation.

export type DialogName = 'menu' | 'search' | 'preferences';

/** What the site keeps in a history entry. It outlives a reload. */
interface EntryState {
  /** Marks a dialog's entry, which is a copy of its page's. */
  dialog?: DialogName;
  /** The search's query, kept in its dialog's entry when a result is opened. */
  query?: string;
  /** The slide that each carousel was left at, by its label. */
  slides?: Record<string, number>;
  /** The build version at which the page failed and was reloaded. It prevents a reload loop. */
  reloadedFrom?: string;
}

export function readEntry(): EntryState {
  return (typeof history !== 'undefined' && history.state) || {};
}

export function updateEntry(changes: EntryState): void {
  history.replaceState({ ...history.state, ...changes }, '');
}

/** Adds a copy of the current entry, with changes. */
export function pushEntry(changes: EntryState): void {
  history.pushState({ ...history.state, ...changes }, '');
}

export function popEntry(): void {
  history.back();
}

/** Changes the anchor without the scrolling that the router would add. */
export function replaceHash(hash: string): void {
  history.replaceState(history.state, '', hash);
}

/** Whether Back stays on the site. React Router numbers its entries from 0. */
export const canGoBack = (): boolean => history.state?.idx > 0;

/**
 * React Router's `location.key` for the current entry. A dialog's entry has the key of its page.
 */
export const getEntryKey = (): string => history.state?.key ?? 'default';

const loadedKey = typeof history === 'undefined' ? undefined : getEntryKey();

/** Whether the document was loaded at the current entry, and not brought here by the router. */
export const isLoadedEntry = (): boolean => getEntryKey() === loadedKey;

/** Whether the URL's path differs from the one that this document was loaded for. */
export function hasLeftDocument(): boolean {
  const [load] = performance.getEntriesByType('navigation');
  return !!load && new URL(load.name, location.href).pathname !== location.pathname;
}
