const FOCUSED_CONTROL = ':is(main, footer) :is(a, button, input, select, textarea):focus-visible';

/** Tells the page how much of it the banner covers, and scrolls the focused control clear of it. */
export function keepFocusUncovered(banner: HTMLElement): () => void {
  const { style } = document.documentElement;

  // The browser's own scrolling misses a banner that arrives later, and all but a text area's caret.
  function uncover(): void {
    const focused = document.querySelector(FOCUSED_CONTROL);
    if (!focused) return;
    const { top, bottom } = focused.getBoundingClientRect();
    if (bottom > banner.getBoundingClientRect().top && top < window.innerHeight) {
      focused.scrollIntoView({ block: 'nearest' });
    }
  }

  const observer = new ResizeObserver(() => {
    style.scrollPaddingBottom = `calc(${banner.offsetHeight}px + 1.5rem)`;
    uncover();
  });
  observer.observe(banner);
  document.addEventListener('keyup', uncoverAfterTab);

  function uncoverAfterTab({ key }: KeyboardEvent): void {
    if (key === 'Tab') uncover();
  }

  return () => {
    observer.disconnect();
    document.removeEventListener('keyup', uncoverAfterTab);
    style.scrollPaddingBottom = '';
  };
}
