import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { InsightSummary, InsightTeaser } from '~/content/.server/views/insights';
import { ArrowLink } from './arrow-link';
import { EntryList } from './entry-list';
import { Section } from './section';

interface Props {
  items: InsightSummary[];
  /** The address of this list, with its page and filter, which an insight's link back then uses. */
  listHref?: string;
}

export function InsightList({ items, listHref }: Props): ReactNode {
  const entries = items.map((item) => ({
    ...item,
    facts: [item.label, item.day],
    state: { listHref },
  }));
  return <EntryList entries={entries} />;
}

export function InsightSection({ teaser }: { teaser?: InsightTeaser }): ReactNode {
  if (!teaser) return null;
  return (
    <Section surface="paper" heading={{ title: teaser.title }} split data-screen-only>
      <Stack gap="xl">
        <InsightList items={teaser.items} />
        <ArrowLink href={teaser.more.href}>{teaser.more.label}</ArrowLink>
      </Stack>
    </Section>
  );
}
