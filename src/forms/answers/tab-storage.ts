import { useSyncExternalStore } from 'react';

/** What a blocked or full storage has refused. It lasts as long as the document. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

const confirmUnload = (event: Event): void => event.preventDefault();

function toPlainText(key: string): string | null {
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

export const readStored = (key: string): unknown => parse(toPlainText(key));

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

  // Answers and drafts are objects. A link's query is not worth a question.
  const isAtRisk = [...unsaved.values()].some((kept) => kept.startsWith('{'));
  if (isAtRisk) addEventListener('beforeunload', confirmUnload);
  else removeEventListener('beforeunload', confirmUnload);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  // While this page lay in the back/forward cache, another may have written.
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
      () => toPlainText(key),
      () => null,
    ),
  );
}
