import IconArrowRight from '@tabler/icons-react/icons/IconArrowRight';
import type { ReactNode } from 'react';
import type { ServiceSummary } from '~/content/.server/views/catalogue';
import { serviceHref } from '~/i18n/addresses';
import { Icon } from '~/components/icon';
import { Section } from '~/components/section';
import { ServiceCard } from '~/components/service-card';
import { CarouselOrGrid } from '~/components/carousel-or-grid';
import { SiteLink } from '~/components/site-link';
import type { HomePage } from '~/schemas/content/pages/home';
import { countColumns } from '~/theme/columns';
import text from '~/theme/text.module.css';
import classes from './service-carousels.module.css';

interface Props<Part extends keyof HomePage> {
  heading: HomePage[Part];
  services: ServiceSummary[];
}

/** Three cards are too narrow side by side on a tablet, and four stand two and two. */
const GRID = {
  gridLimit: 4,
  gridColumns: (count: number) => ({ base: 1, sm: count % 2 ? 1 : 2, lg: countColumns(count, 3) }),
};

export function Tests({ heading, services }: Props<'tests'>): ReactNode {
  if (services.length === 0) return null;
  return (
    <Section
      surface="paper"
      heading={heading}
      split={services.length === 1}
      className={classes.tests}
    >
      <CarouselOrGrid
        {...GRID}
        label={heading.title}
        slideSize={{ base: '88%', xs: '50%', md: '33.333%' }}
        loop
      >
        {services.map((service) => (
          <ServiceCard key={service.id} {...service} />
        ))}
      </CarouselOrGrid>
    </Section>
  );
}

export function Programmes({ heading, services }: Props<'programmes'>): ReactNode {
  if (services.length === 0) return null;
  return (
    <Section surface="paper" heading={heading} split={services.length === 1 && !heading.viewAll}>
      <CarouselOrGrid
        {...GRID}
        label={heading.title}
        slideSize={{ base: '88%', sm: '60%', md: '42%' }}
      >
        {services.map(({ id, icon, line, title, description }) => (
          <SiteLink key={id} href={serviceHref(id)} data-line={line} className={classes.row}>
            <Icon paths={icon} size={36} />
            <h3>{title}</h3>
            <p className={text.muted}>{description}</p>
          </SiteLink>
        ))}
        {heading.viewAll && (
          <SiteLink href="/services" data-surface="night" className={classes.row}>
            <IconArrowRight size={36} aria-hidden />
            <h3>{heading.viewAll.title}</h3>
            <p className={text.muted}>{heading.viewAll.description}</p>
          </SiteLink>
        )}
      </CarouselOrGrid>
    </Section>
  );
}
