import { startTransition, useEffect, useState } from 'react';

let pageHasHydrated = false;

/** False in the prerendered HTML; unlike `useMounted`, true at once on a page navigated to later. */
export function useHydrated(): boolean {
  const [hydrated, setHydrated] = useState(pageHasHydrated);
  useEffect(() => {
    pageHasHydrated = true;
    // As a transition, so that it does not lengthen the task that hydrates.
    startTransition(() => setHydrated(true));
  }, []);
  return hydrated;
}
