import type { EmblaCarouselType } from 'embla-carousel';

/**
 * Brings a slide into view when the keyboard's focus enters it, and takes that focus along when the
 * arrow keys move on. Returns the function that stops it.
 */
export function keepFocusInView(embla: EmblaCarouselType): () => void {
  const track = embla.containerNode();
  const slidesByStop = () => embla.internalEngine().slideRegistry;

  function focusedStop(): number {
    const focused = track.querySelector(':focus-visible');
    const slide = embla.slideNodes().findIndex((node) => node.contains(focused));
    return slidesByStop().findIndex((slides) => slides.includes(slide));
  }

  function showFocused({ target, relatedTarget }: FocusEvent): void {
    // Tab enters at the first link, but the visitor is at the slide that they chose.
    const isEntering =
      target === track.querySelector('a') && !track.contains(relatedTarget as Node);
    if (isEntering) focusSelected();
    const stop = focusedStop();
    if (stop !== -1 && stop !== embla.selectedScrollSnap()) embla.scrollTo(stop, true);
  }

  function focusSelected(): void {
    const selected = embla.selectedScrollSnap();
    if ([-1, selected].includes(focusedStop())) return;
    const slide = embla.slideNodes()[slidesByStop()[selected]?.[0] ?? 0];
    slide?.querySelector('a')?.focus({ preventScroll: true });
  }

  track.addEventListener('focusin', showFocused);
  embla.on('select', focusSelected);
  return () => {
    track.removeEventListener('focusin', showFocused);
    embla.off('select', focusSelected);
  };
}
