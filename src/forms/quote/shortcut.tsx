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
  labels: QuotePage['form'];
}

/** When a link has preselected services, this names them and offers Next above the long list. */
export function Shortcut({ catalogue, chosen, labels }: Props): ReactNode {
  const { locale } = useShell().language;
  const [query] = useSearchParams();
  const linked = formatTitles(buildScope(catalogue, query.getAll('service')).services, locale);
  if (!useHydrated() || !linked) return null;

  const services = formatTitles(chosen, locale);
  const changed = `${labels.chosen}: ${services || '–'}`;
  return (
    <Stack gap="sm">
      <strong>{services === linked ? fill(labels.fromLink, { services }) : changed}</strong>
      <ButtonRow>
        <Button type="submit" arrow>
          {labels.toQuestions}
        </Button>
      </ButtonRow>
    </Stack>
  );
}
