import type { ReactNode } from 'react';
import { useLocation, useNavigation, type Location } from 'react-router';
import { LOADING_DELAY_MS, LoadingBar } from '~/components/loading/loading-bar';
import { useElapsed } from '~/components/use-elapsed';
import { HotlineStrip, useIsEmergency } from './hotline-strip';

/**
 * Handles a tap on the emergency button before hydration: shows the hotline at once, and navigates
 * only when the page has loaded. It runs as an inline script, so it can use nothing outside itself.
 */
function handleEarlyTap(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[data-emergency]');
  const strip = document.getElementById('early-hotline');
  if (!link || !strip || event.defaultPrevented) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  strip.hidden = false;
  addEventListener('pagehide', () => (strip.hidden = true));
  fetch(link.href).then(
    ({ ok }) => ok && strip.isConnected && location.assign(link.href),
    () => {},
  );
}

// The script runs before hydration, so the client bundle leaves it out.
const EARLY_SCRIPT = import.meta.env.SSR ? `addEventListener('click',${handleEarlyTap})` : '';

function Pending({ to }: { to: Location }): ReactNode {
  const isEmergency = useIsEmergency(to);
  const isSlow = useElapsed(LOADING_DELAY_MS);
  return (
    <>
      <LoadingBar />
      {isEmergency && isSlow && <HotlineStrip />}
    </>
  );
}

/**
 * Shows a loading bar during a slow navigation, and the hotline too if the destination is the
 * emergency page.
 */
export function SlowNavigation(): ReactNode {
  const { location: to } = useNavigation();
  const { key } = useLocation();
  return (
    <>
      {to ? <Pending to={to} /> : <HotlineStrip key={key} id="early-hotline" hidden />}
      <script dangerouslySetInnerHTML={{ __html: EARLY_SCRIPT }} suppressHydrationWarning />
    </>
  );
}
