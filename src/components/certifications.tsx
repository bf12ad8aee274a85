import type { ReactNode } from 'react';
import type { Certification, Heading } from '~/schemas/content/fields';
import { useShell } from '~/router/shell-context';
import text from '~/theme/text.module.css';
import classes from './certifications.module.css';
import { Ring } from './ring';
import { Section } from './section';
import { CarouselOrGrid } from './carousel-or-grid';

const COLUMNS = 4;

function Badge({ label, image }: Certification): ReactNode {
  const { ring } = useShell().artwork;
  if (image) return <img {...image} alt={label} loading="lazy" className={classes.badge} />;
  return (
    <div className={classes.badge}>
      {ring === 'drawn' && (
        <svg viewBox="-60 -60 120 120" aria-hidden>
          <Ring r={56} gate={2.5} strokeWidth={5} stroke="var(--sketch-4)" />
          <circle r={46} fill="var(--raised)" />
        </svg>
      )}
      <span translate="no">{label}</span>
    </div>
  );
}

export function Certifications({
  items,
  ...heading
}: Partial<Heading> & { title: string; items: Certification[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <Section surface="base" heading={heading} split={items.length <= COLUMNS}>
      <CarouselOrGrid
        gridLimit={COLUMNS}
        gridColumns={(count) => ({ base: 2, sm: Math.max(count, 3) })}
        label={heading.title}
        slideSize={{ base: '50%', xs: '33.34%', sm: '25%', md: '16.67%' }}
        loop
      >
        {items.map((item) => (
          <div key={item.label} className={classes.item}>
            <Badge {...item} />
            {item.description && <p className={text.small}>{item.description}</p>}
          </div>
        ))}
      </CarouselOrGrid>
    </Section>
  );
}
