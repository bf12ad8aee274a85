import { useState } from 'react';
import type { RoleSummary } from '~/content/.server/views/roles';
import { isOver } from '~/i18n/dates';
import { useHydrated } from '~/router/use-hydrated';

/** The HTML says what held when it was built. Once the page runs, the visitor's clock decides. */
export function useIsOpen(): (role: RoleSummary) => boolean {
  const hydrated = useHydrated();
  const [now] = useState(Date.now);
  return ({ closes, wasOverWhenBuilt }) =>
    !wasOverWhenBuilt && !(hydrated && closes && isOver(closes, now));
}
