import { createContext, use, useEffect, useEffectEvent } from 'react';
import { useLocation } from 'react-router';

/** Unsent answers and drafts, by form. They live here while the visitor moves about, and are never stored. */
export const FormMemory = createContext(new Map<string, unknown>());

/**
 * Calls `apply` with the query once for each history entry, so that coming Back does not undo what
 * the visitor has changed since. Nor does a jump to an anchor, such as the skip link's.
 * `first` is true the first time that this form is seen.
 */
export function useArrival(
  formId: string,
  apply: (query: URLSearchParams, first: boolean) => void,
): void {
  const memory = use(FormMemory);
  const { key, search, hash } = useLocation();
  const arrive = useEffectEvent(apply);

  useEffect(() => {
    const seen = (memory.get(`${formId}:arrivals`) ?? []) as { key: string; search: string }[];
    if (seen.some((entry) => entry.search === search && (entry.key === key || hash))) return;
    memory.set(`${formId}:arrivals`, [...seen, { key, search }]);
    arrive(new URLSearchParams(search), seen.length === 0);
  }, [memory, formId, key, search, hash]);
}
