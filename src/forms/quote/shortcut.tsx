import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Button, ButtonRow } from '~/components/button';
import { fill } from '~/i18n/fill';
import { useHydrated } from '~/router/use-hydrated';
import type { QuotePage } from '~/schemas/content/pages/quote';
import { useShell } from '~/router/shell-context';
import { buildScope, formatTitles, type QuoteCatalogue, type Scope } from './catalogue';

interface Props {
  catalogue: QuoteCatalogue;
  chosen: Scope['services'];
  copy: QuotePage['form'];
}

/** Spares a visitor whose link has named the services the way past all the others. */
export function Shortcut({ catalogue, chosen, copy }: Props): ReactNode {
  const { locale } = useShell().language;
  const [query] = useSearchParams();
  const linked = formatTitles(buildScope(catalogue, query.getAll('service')).services, locale);
  if (!useHydrated() || !linked) return null;

  const services = formatTitles(chosen, locale);
  const changed = `${copy.chosen}: ${services || '–'}`;
  return (
    <Stack gap="sm">
      <strong>{services === linked ? fill(copy.fromLink, { services }) : changed}</strong>
      <ButtonRow>
        <Button type="submit" arrow>
          {copy.toQuestions}
        </Button>
      </ButtonRow>
    </Stack>
  );
}
