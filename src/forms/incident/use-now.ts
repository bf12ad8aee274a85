import { getLocalTimeZone } from '@internationalized/date';
import { useForceUpdate, useInterval } from '@mantine/hooks';
import type { DeadlineInput } from '~/schemas/incident-record';
import { useShell } from '~/router/shell-context';
import type { LocalNow } from './compose-deadlines';

const REFRESH_MS = 15_000;

/**
 * Returns a function that reads the current time and zone. Rerenders periodically, to keep the time
 * left correct.
 */
export function useNow(): (input: DeadlineInput) => LocalNow {
  const { locale } = useShell().language;
  useInterval(useForceUpdate(), REFRESH_MS, { autoInvoke: true });
  return ({ discoveredAt, classifiedAt }) => ({
    now: Date.now(),
    // Looking the zone up loads the browser's time zone data, which an empty form can do without.
    timeZone: discoveredAt.date || classifiedAt.date ? getLocalTimeZone() : 'UTC',
    locale,
  });
}
