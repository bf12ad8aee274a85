import { useEffect } from 'react';
import { useLocation, useMatch } from 'react-router';
import { whenAllowed } from '~/consent/storage';
import { localise } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';
import { sendCount } from './send-count';

/**
 * Sends an event for the current page. It is undefined without consent, and on pages that are not
 * counted.
 */
let countEvent: ((event: string) => void) | undefined;
let isFirstView = true;

/**
 * The URL to report, with only its campaign tags: other parameters and the hash may hold a
 * visitor's answers.
 */
function toCountedUrl(pathname: string, search: string): string {
  const url = new URL(pathname, location.origin);
  for (const [name, value] of new URLSearchParams(search)) {
    if (/^(utm|mtm)_/.test(name)) url.searchParams.append(name, value);
  }
  return url.href;
}

/**
 * The referrer's origin, if it is another site. Paths are never sent: they may hold a search, or
 * reveal a visit to /emergency.
 */
function getExternalReferrer(): string | undefined {
  const [origin] = /^[^/]+\/\/[^/?#]+/.exec(document.referrer) ?? [];
  return origin && origin !== location.origin ? `${origin}/` : undefined;
}

/**
 * Counts a page view on each navigation. A 404 page has no `title` and is not counted, since its
 * URL may hold anything.
 */
export function useVisitCounts(title: string | undefined): void {
  const { analytics, language } = useShell();
  const { pathname } = useLocation();
  const isEmergency = useMatch(localise('/emergency', language)) !== null;

  useEffect(() => {
    if (!analytics || !title || isEmergency || import.meta.env.MODE === 'development') return;
    const page = { title, url: toCountedUrl(pathname, location.search) };
    return whenAllowed('analytics', () => {
      sendCount(analytics, { ...page, referrer: isFirstView ? getExternalReferrer() : undefined });
      isFirstView = false;
      countEvent = (event) => sendCount(analytics, { ...page, event });
      return () => (countEvent = undefined);
    });
  }, [analytics, title, isEmergency, pathname]);
}

export const countOpenedDraft = (): void => countEvent?.('Draft opened');
