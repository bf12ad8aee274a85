import { use, useLayoutEffect, type ReactNode } from 'react';
import { HydratedRouter } from 'react-router/dom';
import { hasLeftDocument } from './history';

const UNTIL_RELOADED = new Promise<never>(() => undefined);

function reloadIfLeft(): void {
  if (hasLeftDocument()) location.reload();
}

/** Until the router listens, Back and Forward change the address and leave the page. */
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
