import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Certification, Heading } from '~/schemas/content/fields';
import { useShell } from '~/router/shell-context';
import text from '~/theme/text.module.css';
import classes from './certifications.module.css';
import { Ring } from './ring';
import { Section } from './section';

/** Up to this many badges stand beside their heading. */
export const FEW_BADGES = 4;

export type CertificationsProps = Partial<Heading> & { title: string; items: Certification[] };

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

export function CertificationItem(item: Certification): ReactNode {
  return (
    <div className={classes.item}>
      <Badge {...item} />
      {item.description && <p className={text.small}>{item.description}</p>}
    </div>
  );
}

/** A grid, since any page can show it, and a carousel's code would be added to them all. */
export function Certifications({ items, ...heading }: CertificationsProps): ReactNode {
  if (items.length === 0) return null;
  const isFew = items.length <= FEW_BADGES;
  return (
    <Section surface="base" heading={heading} split={isFew}>
      <SimpleGrid
        cols={isFew ? { base: 2, sm: Math.max(items.length, 3) } : { base: 2, sm: 4, md: 6 }}
        spacing={{ base: 'md', sm: '1.5rem' }}
      >
        {items.map((item) => (
          <CertificationItem key={item.label} {...item} />
        ))}
      </SimpleGrid>
    </Section>
  );
}
