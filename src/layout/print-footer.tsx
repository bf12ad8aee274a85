import type { ReactNode } from 'react';
import { numberWithHours } from '~/i18n/hotline';
import { useShell } from '~/router/shell-context';
import classes from './print-footer.module.css';

/**
 * The contact details at the foot of each printed sheet, since the navigation bar and the footer
 * are not printed.
 */
export function PrintFooter(): ReactNode {
  const { company, hotline, error } = useShell();
  const { brand, phone, email } = company;
  const number = numberWithHours(hotline);
  const emergency = number === phone && !hotline.otherwise ? [] : [`${error.hotline}: ${number}`];
  return (
    <div className={classes.footer} data-print-only>
      <p>{[brand, phone, email, ...emergency].join(' · ')}</p>
      {hotline.otherwise && <p>{hotline.otherwise}</p>}
    </div>
  );
}
