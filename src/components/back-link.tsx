import IconArrowLeft from '@tabler/icons-react/icons/IconArrowLeft';
import type { ReactNode } from 'react';
import classes from './back-link.module.css';
import { SiteLink } from './site-link';

/** From an entry to its list. */
export function BackLink({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <SiteLink href={href} className={classes.back} data-screen-only>
      <IconArrowLeft size={16} aria-hidden />
      <span>{children}</span>
    </SiteLink>
  );
}
