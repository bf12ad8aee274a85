import type { ReactNode } from 'react';
import { Carousel } from './carousel/carousel';
import {
  CertificationItem,
  Certifications,
  FEW_BADGES,
  type CertificationsProps,
} from './certifications';
import { Section } from './section';

/** The badges in a carousel, unless there are so few that all can be shown at once. */
export function CertificationCarousel({ items, ...heading }: CertificationsProps): ReactNode {
  if (items.length <= FEW_BADGES) return <Certifications items={items} {...heading} />;
  return (
    <Section surface="base" heading={heading}>
      <Carousel
        label={heading.title}
        slideSize={{ base: '50%', xs: '33.34%', sm: '25%', md: '16.67%' }}
        loop
      >
        {items.map((item) => (
          <CertificationItem key={item.label} {...item} />
        ))}
      </Carousel>
    </Section>
  );
}
