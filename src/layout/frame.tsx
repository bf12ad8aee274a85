import type { MouseEvent, ReactNode } from 'react';
import { useMatches } from 'react-router';
import { useShell } from '~/router/shell-context';
import { Consent } from '~/consent/consent';
import { useDialogHistory } from '~/router/open-dialog';
import { Search } from '~/search/search';
import { Footer } from './footer';
import classes from './frame.module.css';
import { ScrollPositionScript } from './scroll-position-script';
import { Navbar } from './navbar/navbar';
import { PrintFooter } from './print-footer';
import { PLACES_NOTICE, SiteNotice } from './site-notice';
import { SlowNavigation } from './slow-navigation';
import { useFocusOnNavigation } from './use-focus-on-navigation';

/** The `handle` of a route that brings its own header, `main` and footer. */
export const STANDALONE = 'standalone';

/**
 * Focuses the content by script, since a native anchor adds a history entry that confuses the
 * router's scroll restoration.
 */
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById('main')?.focus();
}

/** A component of its own, so that a dialog's state does not rerender every link of the frame. */
function NavigationEffects(): null {
  useDialogHistory();
  useFocusOnNavigation();
  return null;
}

/** The layout around every page: navigation bar, site notice, footer, search and consent. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const { navigation } = useShell();
  const standalone = useMatches().some(
    ({ handle, loaderData }) => handle === STANDALONE && loaderData,
  );
  const placesNotice = useMatches().some(({ handle }) => handle === PLACES_NOTICE);

  return (
    <>
      <a href="#main" className={classes.skip} onClick={skipToContent}>
        {navigation.skip}
      </a>
      <SlowNavigation />
      {standalone ? (
        <>
          <SiteNotice />
          {children}
        </>
      ) : (
        <>
          <Navbar />
          {!placesNotice && <SiteNotice underBar />}
          <main id="main" tabIndex={-1}>
            {children}
          </main>
          <Footer />
          <Search />
        </>
      )}
      <PrintFooter />
      <Consent />
      <NavigationEffects />
      {/* Last, since reading the browser's storage would delay the first paint. */}
      <ScrollPositionScript />
    </>
  );
}
