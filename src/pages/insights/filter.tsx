import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { Button } from '~/components/button';
import { useHydrated } from '~/router/use-hydrated';
import { localise } from '~/i18n/addresses';
import { getInsightsPath, type InsightFilter } from '~/schemas/insight-list';
import { useShell } from '~/router/shell-context';
import classes from './insights.module.css';

export const toQueryString = ({ kind, service }: Partial<InsightFilter> = {}): string =>
  service ? `?service=${service}` : kind ? `?kind=${kind}` : '';

/** Reads the filter from the URL's query, so that Back and a shared link keep it. */
export function useChosenFilter(filters: InsightFilter[]): InsightFilter | undefined {
  const [query] = useSearchParams();
  // The HTML is the same for every query.
  if (!useHydrated()) return undefined;
  return filters.findLast(
    ({ kind, service }) => kind === query.get('kind') || service === query.get('service'),
  );
}

interface Props {
  label: string;
  filters: InsightFilter[];
  chosen?: InsightFilter;
}

/** The filter buttons. A service's filter is shown only when the URL has selected it. */
export function Filter({ label, filters, chosen = filters[0] }: Props): ReactNode {
  const navigate = useNavigate();
  const firstPage = localise(getInsightsPath(1), useShell().language);
  const offered = filters.filter((filter) => !filter.service || filter === chosen);
  return (
    <div role="group" aria-label={label} className={classes.filter} data-needs-scripts>
      {offered.map((filter) => (
        <Button
          key={toQueryString(filter)}
          compact
          variant={filter === chosen ? 'primary' : 'outline'}
          aria-pressed={filter === chosen}
          onClick={() =>
            void navigate(firstPage + toQueryString(filter), {
              replace: true,
              preventScrollReset: true,
            })
          }
        >
          {`${filter.label} (${filter.count})`}
        </Button>
      ))}
    </div>
  );
}
