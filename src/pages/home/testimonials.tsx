import type { ReactNode } from 'react';
import { Section } from '~/components/section';
import { CarouselOrGrid } from '~/components/carousel-or-grid';
import type { HomePage } from '~/schemas/content/pages/home';
import text from '~/theme/text.module.css';
import classes from './testimonials.module.css';

export function Testimonials({ items, ...heading }: HomePage['testimonials']): ReactNode {
  return (
    <Section
      surface="base"
      heading={heading}
      split={items.length === 1}
      className={classes.section}
    >
      <CarouselOrGrid
        gridLimit={2}
        gridColumns={(count) => ({ base: 1, sm: count })}
        label={heading.title}
        slideSize={{ base: '100%', sm: '60%', md: '45%' }}
        loop
      >
        {items.map(({ company, person, engagement, quote }) => (
          <figure key={quote} className={classes.testimonial}>
            <blockquote>
              <q>{quote}</q>
            </blockquote>
            <figcaption>
              <strong>{person}</strong>
              <p className={text.label}>{`${company} · ${engagement}`}</p>
            </figcaption>
          </figure>
        ))}
      </CarouselOrGrid>
    </Section>
  );
}
