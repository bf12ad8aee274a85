import type { ReactNode } from 'react';

/**
 * Keeps the scroll position across a reload and a switch of language. The router's own restoration
 * is not enough: a stored mail draft changes the page's height after it, and translations differ in
 * length. So a position is a block of the page, and the fraction of it that is above the window.
 * As an inline script, it can use nothing outside itself.
 */
function keepScrollPosition(): void {
  const measureBlocks = () =>
    [...document.querySelectorAll('main > :not(script), body footer')].map((block) =>
      block.getBoundingClientRect(),
    );

  function save(key: string, address: string): void {
    const boxes = measureBlocks();
    const index = boxes.findIndex(({ bottom }) => bottom > 0);
    const box = boxes[index];
    try {
      if (box) sessionStorage[key] = JSON.stringify([address, index, -box.top / box.height]);
    } catch {
      // With storage blocked, the page opens at its anchor or its top.
    }
  }

  function restore(key: string, address?: string): void {
    try {
      const [savedFor, index, fraction] = JSON.parse(sessionStorage[key]);
      sessionStorage.removeItem(key);
      if (savedFor !== address) return;
      // The page grows as it is parsed and hydrated, so hold the position until the visitor acts.
      const growth = new ResizeObserver(() => {
        const box = measureBlocks()[index];
        if (box) scrollBy(0, box.top + box.height * fraction);
      });
      growth.observe(document.documentElement);
      for (const type of ['pointerdown', 'keydown', 'wheel', 'click', 'popstate'])
        addEventListener(type, () => growth.disconnect(), { capture: true, once: true });
    } catch {
      // No position was saved.
    }
  }

  /** A language link also takes the query and the anchor along. */
  function prepareLink({ target, type }: Event): void {
    const link = (target as Element).closest?.<HTMLAnchorElement>('[data-translation]');
    if (!link) return;
    link.href = link.pathname + location.search + location.hash;
    if (type === 'click') save('language_switch', link.href);
  }
  for (const type of ['pointerover', 'focusin', 'click']) addEventListener(type, prepareLink, true);
  // A phone may discard the page, without a `pagehide`, while the mail app is in front.
  for (const type of ['pagehide', 'visibilitychange'])
    addEventListener(type, () => save('scroll_position', location.pathname), true);

  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  restore('scroll_position', load?.type === 'navigate' ? undefined : location.pathname);
  restore('language_switch', location.href);
}

const SCRIPT = import.meta.env.SSR ? `(${keepScrollPosition})()` : '';

export function ScrollPositionScript(): ReactNode {
  return <script dangerouslySetInnerHTML={{ __html: SCRIPT }} suppressHydrationWarning />;
}
