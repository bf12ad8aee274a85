import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** False in the prerendered HTML; unlike `useMounted`, true at once on a page navigated to later. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
