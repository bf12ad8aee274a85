import type { ReactNode } from 'react';
import { faqAnchor } from '~/i18n/addresses';
import type { Heading } from '~/schemas/content/fields';
import { PointGrid } from './point-grid';
import { Section } from './section';

interface Props {
  id?: string;
  heading: Partial<Heading>;
  items: { question: string; answer: string }[];
}

export function Faq({ items, ...section }: Props): ReactNode {
  if (items.length === 0) return null;
  return (
    <Section surface="paper" split {...section}>
      <PointGrid
        columns={1}
        points={items.map(({ question, answer }, index) => ({
          id: faqAnchor(index),
          title: question,
          description: answer,
        }))}
      />
    </Section>
  );
}
