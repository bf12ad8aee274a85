import { useDeferredValue, type ReactNode } from 'react';
import type { Offering } from '~/content/.server/views/catalogue';
import { Carousel } from './carousel/carousel';
import { OfferingCard, type OfferingLabels } from './offering-card';
import classes from './offering-carousel.module.css';

interface Props {
  label: string;
  offerings: Offering[];
  labels: OfferingLabels;
  selected: number;
  onSelect: (index: number) => void;
  /**
   * Renders only the title buttons, which carry the anchors. Use it in a hidden tab, since a
   * carousel is slow to mount.
   */
  dormant?: boolean;
}

/** A row of title buttons and a carousel, each following the other. The buttons are the anchors. */
export function OfferingCarousel({
  label,
  offerings,
  labels,
  selected,
  onSelect,
  dormant,
}: Props): ReactNode {
  // The tab opens at once, and its carousel follows while the panel fades in.
  const asleep = useDeferredValue(dormant);
  return (
    <>
      <div className={classes.titles} data-needs-scripts>
        {offerings.map(({ id, title }, index) => (
          <button
            type="button"
            key={id}
            id={id}
            className={classes.title}
            aria-pressed={index === selected}
            onClick={() => onSelect(index)}
          >
            {title}
          </button>
        ))}
      </div>
      <div className={classes.stage}>
        {!asleep && (
          <Carousel
            label={label}
            slideSize={{ base: '88%', sm: '70%', lg: '68%' }}
            selected={selected}
            onSelect={onSelect}
            loop
            centred
          >
            {offerings.map((offering) => (
              <OfferingCard key={offering.id} offering={offering} labels={labels} />
            ))}
          </Carousel>
        )}
      </div>
    </>
  );
}
