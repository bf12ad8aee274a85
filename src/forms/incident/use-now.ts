import { getLocalTimeZone } from '@internationalized/date';
import { useForceUpdate, useInterval } from '@mantine/hooks';
import type { Clock } from '~/schemas/incident-record';
import { useShell } from '~/router/shell-context';
import type { LocalNow } from './compose-deadlines';

const REFRESH_MS = 15_000;

/** Read at each drawing, and drawn often enough for the time left to stay right. */
export function useNow(): (clock: Clock) => LocalNow {
  const { locale } = useShell().language;
  useInterval(useForceUpdate(), REFRESH_MS, { autoInvoke: true });
  return ({ discoveredAt, classifiedAt }) => ({
    now: Date.now(),
    // Looking the zone up loads the browser's time zone data, which an empty form can do without.
    timeZone: discoveredAt.date || classifiedAt.date ? getLocalTimeZone() : 'UTC',
    locale,
  });
}
