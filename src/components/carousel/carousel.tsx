import '@mantine/carousel/styles.layer.css';
import { Carousel as MantineCarousel, type CarouselProps } from '@mantine/carousel';
import { VisuallyHidden } from '@mantine/core';
import { useForceUpdate, useReducedMotion } from '@mantine/hooks';
import IconArrowLeft from '@tabler/icons-react/icons/IconArrowLeft';
import IconArrowRight from '@tabler/icons-react/icons/IconArrowRight';
import type { EmblaCarouselType } from 'embla-carousel';
import { Children, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { keepFocusInView } from './keep-focus-in-view';
import { saveSlide, readSlide, adoptEarlyScroll } from './resume';
import classes from './carousel.module.css';
import { fill } from '~/i18n/fill';
import { useShell } from '~/router/shell-context';

interface Props {
  label: string;
  /** Embla loops only when the slides overfill the track: three slides need 50% or more. */
  slideSize: CarouselProps['slideSize'];
  loop?: boolean;
  centred?: boolean;
  /**
   * The slide to show, when the parent controls it through `onSelect`. Without it, the carousel
   * remembers its own.
   */
  selected?: number;
  onSelect?: (index: number) => void;
  children: ReactNode;
}

/** The site's one carousel. Each child is a slide, and it never plays by itself. */
export function Carousel({
  label,
  slideSize,
  loop = false,
  centred = false,
  selected,
  onSelect,
  children,
}: Props): ReactNode {
  const labels = useShell().carousel;
  const [embla, setEmbla] = useState<EmblaCarouselType>();
  const [initialSlide] = useState(() => selected ?? readSlide(label) ?? 0);
  // Read on the first render, since a later change of options would reset Embla to its first slide.
  const reducedMotion = useReducedMotion(false, { getInitialValueInEffect: false });
  const [announcement, setAnnouncement] = useState('');
  const rerender = useForceUpdate();
  const slides = Children.toArray(children);

  function report(slide: number): void {
    if (onSelect) onSelect(slide);
    else saveSlide(label, slide);
  }
  const reportSelected = useEffectEvent((api: EmblaCarouselType) => {
    const slide = api.selectedScrollSnap();
    report(slide);
    setAnnouncement(
      fill(labels.position, { number: slide + 1, count: api.scrollSnapList().length }),
    );
  });

  function start(api: EmblaCarouselType): void {
    const swipedTo = adoptEarlyScroll(api);
    if (swipedTo !== undefined) report(swipedTo);
    setEmbla(api);
  }

  useEffect(() => embla && keepFocusInView(embla), [embla]);

  useEffect(() => {
    const select = (api: EmblaCarouselType) => reportSelected(api);
    // A new width can bring the last slide into view, which disables a button.
    embla?.on('select', select).on('reInit', rerender);
    return () => void embla?.off('select', select).off('reInit', rerender);
  }, [embla, rerender]);

  useEffect(() => {
    if (selected !== undefined && selected !== embla?.selectedScrollSnap())
      embla?.scrollTo(selected);
  }, [embla, selected]);

  return (
    <>
      <VisuallyHidden role="status">{announcement}</VisuallyHidden>
      <MantineCarousel
        aria-label={label}
        aria-roledescription={labels.name}
        classNames={{
          root: classes.root,
          viewport: classes.viewport,
          container: classes.track,
          controls: classes.controls,
          control: classes.control,
        }}
        mod={{ ready: embla !== undefined, loop, centred }}
        slideSize={slideSize}
        slideGap={{ base: 'md', sm: '1.5rem' }}
        initialSlide={initialSlide}
        emblaOptions={{
          loop,
          align: centred ? 'center' : 'start',
          containScroll: centred ? false : 'trimSnaps',
          watchFocus: false,
          duration: reducedMotion ? 0 : 25,
        }}
        getEmblaApi={start}
        previousControlIcon={<IconArrowLeft size={20} aria-hidden />}
        nextControlIcon={<IconArrowRight size={20} aria-hidden />}
        previousControlProps={{ 'aria-label': labels.previous }}
        nextControlProps={{ 'aria-label': labels.next }}
      >
        {slides.map((slide, index) => (
          <MantineCarousel.Slide
            key={index}
            className={classes.slide}
            aria-roledescription={labels.slide}
            aria-label={fill(labels.position, { number: index + 1, count: slides.length })}
          >
            {slide}
          </MantineCarousel.Slide>
        ))}
      </MantineCarousel>
    </>
  );
}
