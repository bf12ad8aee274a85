import type { EmblaCarouselType } from 'embla-carousel';
import { readEntry, updateEntry } from '~/router/history';

/** The slide that a carousel was left at. It is stored in the page's history entry. */
export function readSlide(label: string): number | undefined {
  return readEntry().slides?.[label];
}

export function saveSlide(label: string, slide: number): void {
  updateEntry({ slides: { ...readEntry().slides, [label]: slide } });
}

/** A swipe counts once it has gone this far into a slide. */
const SWIPE_SHARE = 0.2;

/**
 * Converts a native scroll from before hydration to Embla's position. Returns the slide, if there
 * was such a scroll.
 */
export function adoptEarlyScroll(embla: EmblaCarouselType): number | undefined {
  const viewport = embla.rootNode();
  const slideWidth = embla.slideNodes()[0]?.offsetWidth;
  if (!viewport.scrollLeft || !slideWidth) return;
  const slide = Math.ceil(viewport.scrollLeft / slideWidth - SWIPE_SHARE);
  viewport.scrollLeft = 0;
  embla.scrollTo(Math.min(slide, embla.scrollSnapList().length - 1), true);
  return embla.selectedScrollSnap();
}
