import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';

export function focusPage(hash = ''): void {
  const target = document.getElementById(hash.slice(1)) ?? document.querySelector('h1');
  if (!target) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Moves focus to the new page's heading, or to its anchor, as a full page load would. */
export function useFocusOnNavigation(): void {
  const location = useLocation();
  const previous = useRef(location);

  useEffect(() => {
    const samePage = previous.current.pathname === location.pathname;
    const firstPage = previous.current === location;
    previous.current = location;
    // A page that changes its own query, such as a form with steps, has placed the focus itself.
    if (firstPage || (samePage && !location.hash && document.activeElement !== document.body))
      return;

    focusPage(location.hash);
  }, [location]);
}
