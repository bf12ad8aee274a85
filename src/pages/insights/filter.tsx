import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Button } from '~/components/button';
import classes from './insights.module.css';

interface Props {
  label: string;
  options: { search: string; label: string; items: unknown[] }[];
  chosen?: string;
}

/** The choice stands in the address, so that Back and a shared link return to it. */
export function Filter({ label, options, chosen }: Props): ReactNode {
  const [, setQuery] = useSearchParams();
  return (
    <div role="group" aria-label={label} className={classes.filter} data-needs-scripts>
      {options.map(({ search, label: name, items }) => (
        <Button
          key={search}
          compact
          variant={search === chosen ? 'primary' : 'outline'}
          aria-pressed={search === chosen}
          onClick={() => setQuery(search, { replace: true, preventScrollReset: true })}
        >
          {`${name} (${items.length})`}
        </Button>
      ))}
    </div>
  );
}
