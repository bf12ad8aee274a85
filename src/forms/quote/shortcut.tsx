import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Button, ButtonRow } from '~/components/button';
import { fill } from '~/i18n/fill';
import { useHydrated } from '~/loading/use-hydrated';
import type { QuotePage } from '~/schemas/content/pages/quote';
import { scopeOf, type QuoteCatalogue } from './catalogue';

interface Props {
  catalogue: QuoteCatalogue;
  copy: QuotePage['form'];
}

/** Spares a visitor whose link has named the services the way past all the others. */
export function Shortcut({ catalogue, copy }: Props): ReactNode {
  const [query] = useSearchParams();
  const { services } = scopeOf(catalogue, query.getAll('service'));
  if (!useHydrated() || services.length === 0) return null;

  return (
    <Stack gap="sm">
      <strong>
        {fill(copy.fromLink, { services: services.map(({ title }) => title).join(', ') })}
      </strong>
      <ButtonRow>
        <Button type="submit" arrow>
          {copy.toQuestions}
        </Button>
      </ButtonRow>
    </Stack>
  );
}
