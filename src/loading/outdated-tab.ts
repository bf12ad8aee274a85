import { useEffect, useState } from 'react';
import { isReachable } from '~/loading/is-reachable';
import { dataStamp } from './data-stamp';

declare const __reactRouterManifest: { version: string };

let outdated = false;

/** Hands the router only data that was built with the running code. */
function checkingData(send: typeof fetch): typeof fetch {
  return async (input, init) => {
    const response = await send(input, init);
    if (!(input instanceof URL && input.pathname.endsWith('.data'))) return response;

    const stamp = dataStamp(__reactRouterManifest.version);
    const text = await response.text();
    if (text.startsWith(stamp)) return new Response(text.slice(stamp.length));
    outdated = true;
    throw new Error(`${input.pathname} is missing or belongs to another version of the site`);
  };
}

/** Notices when a deploy has taken this tab's chunks or data away. Call it before hydrating. */
export function watchForDeploy(): void {
  if (import.meta.env.DEV) return;
  window.fetch = checkingData(window.fetch);
  window.addEventListener('vite:preloadError', () => {
    outdated = true;
  });
}

/** The mark on the history entry survives the reload, and so ends a loop where it did not help. */
function canReload(): boolean {
  if (!outdated) return false;
  const state = history.state as { reloadedFrom?: string } | null;
  return state?.reloadedFrom !== __reactRouterManifest.version;
}

/** For the error boundary: true while a reload is on its way, and no error should be shown. */
export function useReloadIfOutdated(): boolean {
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
