import type { ReactNode } from 'react';
import type { Certification } from '~/schemas/content/fields';
import text from '~/theme/text.module.css';
import { Carousel } from './carousel/carousel';
import classes from './certifications.module.css';
import { Ring } from './ring';

function Badge({ label, image }: Certification): ReactNode {
  if (image) return <img {...image} alt={label} loading="lazy" className={classes.badge} />;
  return (
    <div className={classes.badge}>
      <svg viewBox="-60 -60 120 120" aria-hidden>
        <Ring r={56} gate={2.5} strokeWidth={5} stroke="#3d5273" />
        <circle r={46} fill="var(--raised)" />
      </svg>
      <span translate="no">{label}</span>
    </div>
  );
}

export function Certifications({
  label,
  items,
}: {
  label: string;
  items: Certification[];
}): ReactNode {
  return (
    <Carousel label={label} slideSize={{ base: '50%', xs: '33.34%', sm: '25%', md: '16.67%' }} loop>
      {items.map((item) => (
        <div key={item.label} className={classes.item}>
          <Badge {...item} />
          {item.description && <p className={text.small}>{item.description}</p>}
        </div>
      ))}
    </Carousel>
  );
}
