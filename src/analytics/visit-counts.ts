import { useEffect } from 'react';
import { useLocation, useMatch } from 'react-router';
import { whenAllowed } from '~/consent/storage';
import { useShell } from '~/router/shell-context';
import { sendCount } from './send-count';

/** Set only while the page on show may be counted. */
let countEvent: ((event: string) => void) | undefined;
let isFirstView = true;

/** Any other part of a query, and an anchor, may hold an answer. */
function countedUrl(pathname: string, search: string): string {
  const url = new URL(pathname, location.origin);
  for (const [name, value] of new URLSearchParams(search)) {
    if (name.startsWith('utm_')) url.searchParams.append(name, value);
  }
  return url.href;
}

/** Only the origin, since the path may hold a search. The site's own might be /emergency. */
function otherSite(): string | undefined {
  const [origin] = /^[^/]+\/\/[^/?#]+/.exec(document.referrer) ?? [];
  return origin && origin !== location.origin ? `${origin}/` : undefined;
}

/** Counts each page that is shown. An unknown address has no `title`, and may hold anything. */
export function useVisitCounts(title: string | undefined): void {
  const { analytics, language } = useShell();
  const { pathname } = useLocation();
  const isEmergency = useMatch(`${language.base}/emergency`) !== null;

  useEffect(() => {
    if (!analytics || !title || isEmergency || import.meta.env.MODE === 'development') return;
    const page = { title, url: countedUrl(pathname, location.search) };
    return whenAllowed('analytics', () => {
      sendCount(analytics, { ...page, referrer: isFirstView ? otherSite() : undefined });
      isFirstView = false;
      countEvent = (event) => sendCount(analytics, { ...page, event });
      return () => (countEvent = undefined);
    });
  }, [analytics, title, isEmergency, pathname]);
}

export const countOpenedDraft = (): void => countEvent?.('Draft opened');
