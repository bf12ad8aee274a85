import { createStore } from '@mantine/store';

// Visitors' browsers hold both keys, in these formats: keep reading them.
const CHOICE_KEY = 'user_site_preferences';
const RECORD_KEY = 'user_site_consent';

export const CATEGORIES = ['necessary', 'functional', 'analytics', 'marketing'] as const;
type ConsentCategory = (typeof CATEGORIES)[number];
export type Preferences = Record<ConsentCategory, boolean>;

export const NECESSARY_ONLY: Preferences = {
  necessary: true,
  functional: false,
  analytics: false,
  marketing: false,
};
export const ALL_ACCEPTED: Preferences = {
  necessary: true,
  functional: true,
  analytics: true,
  marketing: true,
};

type Stored = Record<string, unknown>;

function parseStored(read: () => string | null): Stored {
  try {
    return Object(JSON.parse(read() ?? ''));
  } catch {
    // Missing, unreadable or blocked: in each case the visitor has yet to choose.
    return {};
  }
}

/**
 * The analytics endpoint. It is an attribute of `<html>`, so that it can be read before React
 * starts.
 */
const analyticsService = (): string | null => document.documentElement.dataset.analytics ?? null;

/** Checked by hand, since Zod would add 8 kB to every page. */
function parseChoice(stored: Stored, record: Stored): Preferences | null {
  if (CATEGORIES.some((category) => typeof stored[category] !== 'boolean')) return null;
  const service = analyticsService();
  // A yes counts only for the service that the visitor was told of.
  if (stored.analytics && service && record.analyticsService !== service) return null;
  return { ...(stored as Preferences), necessary: true };
}

function readStored(): Preferences | null {
  const item = (key: string) => parseStored(() => localStorage.getItem(key));
  const inTab = parseStored(() => window.name);
  return parseChoice(item(CHOICE_KEY), item(RECORD_KEY)) ?? parseChoice(inTab, inTab);
}

/** The visitor's choice, or null until there is one. */
export const choiceStore = createStore<{ choice: Preferences | null }>({ choice: null });

if (typeof window !== 'undefined') {
  const refresh = () => choiceStore.setState({ choice: readStored() });
  refresh();
  window.addEventListener('storage', ({ key }) => {
    // A key of null means that another tab has cleared the storage.
    if ([CHOICE_KEY, RECORD_KEY, null].includes(key)) refresh();
  });
  // A page in the back/forward cache does not hear of a withdrawal.
  window.addEventListener('pageshow', ({ persisted }) => persisted && refresh());
}

export function saveChoice({ functional, analytics, marketing }: Preferences): void {
  const choice = { necessary: true, functional, analytics, marketing };
  const record = { analyticsService: analyticsService(), time: new Date().toISOString() };
  try {
    // Write the choice first, so that another tab never pairs an old consent with the new record.
    localStorage.setItem(CHOICE_KEY, JSON.stringify(choice));
    // With no service there is nothing to record, and the privacy policy names no second key.
    if (record.analyticsService) localStorage.setItem(RECORD_KEY, JSON.stringify(record));
    else localStorage.removeItem(RECORD_KEY);
    window.name = '';
  } catch {
    // The storage is blocked or full. Fall back to `window.name`, which survives a reload, and
    // remove any older choice.
    window.name = JSON.stringify({ ...choice, ...record });
    forgetStored();
  }
  choiceStore.setState({ choice });
}

function forgetStored(): void {
  try {
    localStorage.removeItem(CHOICE_KEY);
    localStorage.removeItem(RECORD_KEY);
  } catch {
    // Blocked storage holds nothing to forget.
  }
}

/**
 * Runs `start` whenever the category becomes allowed, and the function that `start` returns when
 * that consent is withdrawn. The returned cleanup stops waiting, and stops what is running.
 */
export function whenAllowed(category: ConsentCategory, start: () => unknown): () => void {
  let running: { stop: unknown } | undefined;

  function stop(): void {
    if (typeof running?.stop === 'function') running.stop();
    running = undefined;
  }

  function follow({ choice }: { choice: Preferences | null }): void {
    if ((choice ?? NECESSARY_ONLY)[category]) running ??= { stop: start() };
    else stop();
  }

  follow(choiceStore.getState());
  const unsubscribe = choiceStore.subscribe(follow);
  return () => {
    unsubscribe();
    stop();
  };
}
