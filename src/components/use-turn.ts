import { startTransition, useEffect, useState } from 'react';
import { useHydrated } from '~/loading/use-hydrated';

let lastTurn: Promise<unknown> = Promise.resolve();

const afterNextFrame = (): Promise<unknown> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/**
 * For what is slow to start: like `useHydrated`, but on the first page it becomes true for one
 * caller a frame, so that together they do not block a slow phone.
 */
export function useTurn(): boolean {
  const hydrated = useHydrated();
  const [hasTurn, setHasTurn] = useState(hydrated);
  useEffect(() => {
    if (!hydrated || hasTurn) return;
    lastTurn = lastTurn.then(afterNextFrame).then(() => startTransition(() => setHasTurn(true)));
  }, [hydrated, hasTurn]);
  return hasTurn;
}
