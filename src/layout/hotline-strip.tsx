import type { ComponentProps, ReactNode } from 'react';
import type { Path } from 'react-router';
import { HotlineCall } from '~/components/hotline-call';
import { localise } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';
import classes from './hotline-strip.module.css';

export function useIsEmergency({ pathname }: Path): boolean {
  return pathname === localise('/emergency', useShell().language);
}

/** Shows the hotline under the navigation bar while the emergency page is loading. */
export function HotlineStrip(props: ComponentProps<'div'>): ReactNode {
  return (
    <div role="alert" className={classes.strip} {...props}>
      <HotlineCall />
    </div>
  );
}
