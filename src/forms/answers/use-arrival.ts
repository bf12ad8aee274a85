import { useWindowEvent } from '@mantine/hooks';
import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigationType } from 'react-router';
import { migrateStoredAnswers } from './migrate';
import { readStored, store } from './tab-storage';

interface Arrival {
  /** The visitor has just followed a link with a query for the form. */
  isFollowed?: boolean;
  /** The visitor has just followed a link without one, such as "Talk to an Expert". */
  isGeneral?: boolean;
  /** The names of the fields that were changed before hydration. */
  changed?: string[];
  /** The page has come out of the back/forward cache. */
  isRestored?: boolean;
}

interface Form {
  id: string;
  storageKey: string;
  /** The part of the page's query that the form reads. */
  query: string;
}

function isBackOrForward(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'back_forward';
}

/**
 * Calls `arrive` when the form mounts, when its page is shown again, and when a link to it is
 * followed.
 */
export function useArrival({ id, storageKey, query }: Form, arrive: (how: Arrival) => void): void {
  const location = useLocation();
  const navigationType = useNavigationType();
  const hasArrived = useRef(false);

  /** Stores the current query, and returns the previously stored one. */
  function swapQuery(): unknown {
    const last = readStored(`${id}_query`);
    if (query || last) store(`${id}_query`, query);
    return last;
  }

  const onLocation = useEffectEvent(() => {
    const early = window.releaseAnswers?.[id]?.();
    if (early?.unsaved) store(storageKey, early.unsaved);
    migrateStoredAnswers();

    // Back, a reload and the language switch all repeat a query, and must not undo later changes.
    const last = swapQuery();
    const isNewLoad = early !== undefined && !isBackOrForward() && query !== last;
    // A location with a state is a step of the quote form, and not a followed link.
    const isClick = navigationType !== 'POP' && !location.state;
    const isFollowed = query !== '' && (last === undefined || isNewLoad || isClick);

    const isAnchorOnPage = hasArrived.current && location.hash !== '';
    const isGeneral = query === '' && (isNewLoad || isClick) && !isAnchorOnPage;

    if (isFollowed || isGeneral || !hasArrived.current)
      arrive({ isFollowed, isGeneral, changed: early?.changed });
    hasArrived.current = true;
  });
  useLayoutEffect(() => onLocation(), [location]);

  // By `pageshow`, the browser has restored old field values or a cached page. Overwrite both from
  // storage.
  useWindowEvent('pageshow', ({ persisted }) => {
    swapQuery();
    arrive({ isRestored: persisted });
  });
}
