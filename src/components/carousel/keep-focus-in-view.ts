import type { EmblaCarouselType } from 'embla-carousel';

/**
 * Brings a slide into view when the keyboard's focus enters it, and takes that focus along when the
 * arrow keys move on. Returns the function that stops it.
 */
export function keepFocusInView(embla: EmblaCarouselType): () => void {
  const track = embla.containerNode();

  /** The scroll snap that shows the focused slide. Each slide has one, but those at the end may share. */
  function findFocusedSnap(): number {
    const focused = track.querySelector(':focus-visible');
    const slide = embla.slideNodes().findIndex((node) => node.contains(focused));
    return Math.min(slide, embla.scrollSnapList().length - 1);
  }

  function showFocused({ target, relatedTarget }: FocusEvent): void {
    // Tab enters at the first link, but the visitor is at the slide that they chose.
    const isEntering =
      target === track.querySelector('a') && !track.contains(relatedTarget as Node);
    if (isEntering) focusSelected();
    const snap = findFocusedSnap();
    if (snap !== -1 && snap !== embla.selectedScrollSnap()) embla.scrollTo(snap, true);
  }

  function focusSelected(): void {
    const selected = embla.selectedScrollSnap();
    if ([-1, selected].includes(findFocusedSnap())) return;
    embla.slideNodes()[selected]?.querySelector('a')?.focus({ preventScroll: true });
  }

  track.addEventListener('focusin', showFocused);
  embla.on('select', focusSelected);
  return () => {
    track.removeEventListener('focusin', showFocused);
    embla.off('select', focusSelected);
  };
}
