import { useWindowEvent } from '@mantine/hooks';
import { useEffect } from 'react';

let typed = '';

/**
 * Returns and clears the keys typed while the search was loading. Enter is recorded as a line
 * break.
 */
export function takeTypedAhead(): string {
  const taken = typed;
  typed = '';
  return taken;
}

/** Buffers the keys typed between opening the search and its input getting the focus. */
export function useTypedAhead(opened: boolean): void {
  useEffect(() => void (opened || takeTypedAhead()), [opened]);

  useWindowEvent('keydown', (event) => {
    const { key, target } = event;
    const isInDialog = target instanceof Element && target.closest('dialog, [role=dialog]');
    // Windows reports AltGr, which types letters, as Ctrl and Alt.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (!opened || isInDialog || isShortcut || !/^(.|Backspace|Enter)$/u.test(key)) return;
    // Keep the key from also reaching a form field, or pressing the search button again.
    event.preventDefault();
    typed = key === 'Backspace' ? typed.slice(0, -1) : typed + key.replace('Enter', '\n');
  });
}
