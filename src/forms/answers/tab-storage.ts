import { useSyncExternalStore } from 'react';

/** Values that sessionStorage refused, because it is blocked or full. They are lost on unload. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

const confirmUnload = (event: Event): void => event.preventDefault();

function readText(key: string): string | null {
  try {
    return unsaved.get(key) ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

export const readStored = (key: string): unknown => parse(readText(key));

/** Keeps a value until the tab closes. `undefined` removes it. */
export function store(key: string, value: unknown): void {
  const text = value === undefined ? undefined : JSON.stringify(value);
  unsaved.delete(key);
  try {
    if (text) sessionStorage.setItem(key, text);
    else sessionStorage.removeItem(key);
  } catch {
    if (text) unsaved.set(key, text);
  }

  // Confirm before unloading only if answers or a draft would be lost. Those are stored as objects.
  const isAtRisk = [...unsaved.values()].some((kept) => kept.startsWith('{'));
  if (isAtRisk) addEventListener('beforeunload', confirmUnload);
  else removeEventListener('beforeunload', confirmUnload);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  // Another page may have written to the storage while this one was in the back/forward cache.
  addEventListener('pageshow', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('pageshow', listener);
  };
}

/** The stored value, unchecked. A prerendered page has none until it has hydrated. */
export function useStored(key: string): unknown {
  return parse(
    useSyncExternalStore(
      subscribe,
      () => readText(key),
      () => null,
    ),
  );
}
