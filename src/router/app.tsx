import { use, useLayoutEffect, type ReactNode } from 'react';
import { HydratedRouter } from 'react-router/dom';
import { hasLeftDocument } from './history';

const UNTIL_RELOADED = new Promise<never>(() => undefined);

function reloadIfLeft(): void {
  if (hasLeftDocument()) location.reload();
}

/**
 * Before hydration, Back and Forward change the URL without changing the page. This reloads when
 * that happens.
 */
export function followHistory(): void {
  addEventListener('popstate', reloadIfLeft);
  reloadIfLeft();
}

export function App(): ReactNode {
  useLayoutEffect(() => removeEventListener('popstate', reloadIfLeft), []);
  // The router reads the address as it first renders, and would hydrate the HTML as another page.
  if (hasLeftDocument()) use(UNTIL_RELOADED);
  return <HydratedRouter />;
}
