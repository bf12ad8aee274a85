import IconPhoneCall from '@tabler/icons-react/icons/IconPhoneCall';
import type { ReactNode } from 'react';
import { telHref } from '~/i18n/addresses';
import { useShell } from '~/shell/shell-context';
import classes from './hotline-call.module.css';

interface Props {
  label?: string;
  /** As wide as its place, with the number to match. */
  large?: boolean;
}

/** The hotline, as one red link that calls it. */
export function HotlineCall({ label, large }: Props): ReactNode {
  const { company, error } = useShell();
  return (
    <div className={classes.place} data-large={large || undefined}>
      <a href={telHref(company.phone)} className={classes.call}>
        <IconPhoneCall aria-hidden />
        <span>{label ?? error.hotline}</span> <b translate="no">{company.phone}</b>
      </a>
    </div>
  );
}
