import { useEffect, useState } from 'react';
import { isLoadedEntry, readEntry, updateEntry } from './history';
import { getBuildVersion } from './route-manifest';
import { isReachable } from './is-reachable';

export type Cause = 'connection' | 'bug';

async function diagnoseOrReload(signal: AbortSignal): Promise<Cause | undefined> {
  if (!(await isReachable())) return 'connection';
  // Mark the history entry before reloading, so that a page that still fails is not reloaded again.
  const version = getBuildVersion();
  if (import.meta.env.DEV || (isLoadedEntry() && readEntry().reloadedFrom === version))
    return 'bug';
  if (signal.aborted) return;
  updateEntry({ reloadedFrom: version });
  location.reload();
}

/**
 * Diagnoses a failed page or dialog. If the host answers, a deploy may have replaced this tab's files, so the
 * page is reloaded once. A second failure is a bug.
 */
export function useFailureCause(): Cause | undefined {
  const [cause, setCause] = useState<Cause>();
  useEffect(() => {
    const leaving = new AbortController();
    void diagnoseOrReload(leaving.signal).then(setCause);
    return () => leaving.abort();
  }, []);
  return cause;
}
