import { useEffect, useState } from 'react';
import { isReachable } from './is-reachable';

declare const __reactRouterManifest: { version: string };

/** The mark on the history entry survives the reload, and so ends a loop where it did not help. */
function canReload(): boolean {
  if (import.meta.env.DEV) return false;
  const state = history.state as { reloadedFrom?: string } | null;
  return state?.reloadedFrom !== __reactRouterManifest.version;
}

/** A deploy may have replaced this tab's code and data, so a page that fails is loaded anew, once. */
export function useReloadOnce(): boolean {
  const [reloading, setReloading] = useState(canReload);

  useEffect(() => {
    if (!reloading) return;
    void isReachable().then((reachable) => {
      // Without a network, a reload would trade the hotline for the browser's error page.
      if (!reachable) return setReloading(false);
      history.replaceState({ ...history.state, reloadedFrom: __reactRouterManifest.version }, '');
      location.reload();
    });
  }, [reloading]);

  return reloading;
}
