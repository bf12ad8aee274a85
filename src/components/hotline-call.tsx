import IconPhoneCall from '@tabler/icons-react/icons/IconPhoneCall';
import type { ReactNode } from 'react';
import { telHref } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';
import classes from './hotline-call.module.css';
import { RunningText } from './running-text';

interface Props {
  label?: string;
  /** Fills its container's width, and scales the number to match. */
  large?: boolean;
}

/** The hotline, as one red link that calls it at any hour, and what to do outside its hours. */
export function HotlineCall({ label, large }: Props): ReactNode {
  const { hotline, error } = useShell();
  const { phone, hours, otherwise } = hotline;
  const name = label ?? error.hotline;
  return (
    <div className={classes.place} data-large={large || undefined}>
      <a href={telHref(phone)} className={classes.call}>
        <IconPhoneCall aria-hidden />
        <span className={classes.label}>
          <span>{name}</span>
          {hours && !name.includes(hours) && (
            <span className={classes.hours}>
              <span> · </span>
              <span>{hours}</span>
            </span>
          )}
        </span>{' '}
        <b translate="no">{phone}</b>
      </a>
      {otherwise && (
        <p className={classes.otherwise}>
          <RunningText>{otherwise}</RunningText>
        </p>
      )}
    </div>
  );
}
