import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { useLocation, useNavigationType } from 'react-router';
import { fieldsOf, loadType, wasEntered, type PageField } from './page-fields';
import { readStored, store } from './tab-storage';

interface Arrival {
  /** The query of a link that the visitor has just followed. */
  link?: URLSearchParams;
  /** The fields that were filled in before the scripts arrived. */
  entered: PageField[];
}

/** Calls `arrive` whenever the form comes into view, or a link to it is followed. */
export function useArrival(formId: string, arrive: (arrival: Arrival) => void): void {
  const location = useLocation();
  const navigationType = useNavigationType();
  // Held from the first render, since React replaces the fields when it fails to hydrate them.
  const [prerendered] = useState(() => fieldsOf(formId));
  const hasArrived = useRef(false);

  /** Back, a reload and the language switch all repeat a query, and must not undo later changes. */
  function followedLink(isLoad: boolean): URLSearchParams | undefined {
    const { search, state } = location;
    const key = `${formId}_query`;
    const last = readStored(key);
    if (search || last) store(key, search);

    const isNewLoad = isLoad && loadType() !== 'back_forward' && search !== last;
    // An entry with a state is one of the form's own steps.
    const isClick = navigationType !== 'POP' && !state;
    return search && (last === undefined || isNewLoad || isClick)
      ? new URLSearchParams(search)
      : undefined;
  }

  const onLocation = useEffectEvent(() => {
    const isFirst = !hasArrived.current;
    hasArrived.current = true;
    const link = followedLink(isFirst && prerendered.length > 0);
    if (isFirst || link) arrive({ link, entered: isFirst ? prerendered.filter(wasEntered) : [] });
  });
  useLayoutEffect(() => onLocation(), [location]);

  // By this event the browser has done its own refilling, or woken the page from its cache.
  const onShow = useEffectEvent(() => {
    followedLink(false);
    arrive({ entered: [] });
  });
  useEffect(() => {
    const listener = () => onShow();
    addEventListener('pageshow', listener);
    return () => removeEventListener('pageshow', listener);
  }, []);
}
