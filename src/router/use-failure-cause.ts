import { useEffect, useState } from 'react';
import { isLoadedEntry, readEntry, updateEntry } from './history';
import { buildVersion } from './route-manifest';
import { isReachable } from './is-reachable';

type Cause = 'connection' | 'bug';

async function causeOrReload(signal: AbortSignal): Promise<Cause | undefined> {
  if (!(await isReachable())) return 'connection';
  // The mark on the history entry survives the reload, and so ends a loop where it did not help.
  const version = buildVersion();
  if (import.meta.env.DEV || (isLoadedEntry() && readEntry().reloadedFrom === version))
    return 'bug';
  if (signal.aborted) return;
  updateEntry({ reloadedFrom: version });
  location.reload();
}

/**
 * Why a page failed, once that is known. If the site answers, a deploy may have replaced this tab's
 * code and data, so the page is loaded anew first, and only a second failure is a bug.
 */
export function useFailureCause(): Cause | undefined {
  const [cause, setCause] = useState<Cause>();
  useEffect(() => {
    const leaving = new AbortController();
    void causeOrReload(leaving.signal).then(setCause);
    return () => leaving.abort();
  }, []);
  return cause;
}
