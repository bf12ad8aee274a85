import { useState } from 'react';
import type { RoleSummary } from '~/content/.server/views/roles';
import { isOver } from '~/i18n/dates';
import { useHydrated } from '~/router/use-hydrated';

/**
 * Returns a test of whether a role is open. The prerendered HTML uses the build's date, and the
 * browser's clock takes over after hydration.
 */
export function useIsOpen(): (role: RoleSummary) => boolean {
  const hydrated = useHydrated();
  const [now] = useState(Date.now);
  return ({ closes, wasOverWhenBuilt }) =>
    !wasOverWhenBuilt && !(hydrated && closes && isOver(closes, now));
}
