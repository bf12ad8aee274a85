import IconArrowRight from '@tabler/icons-react/icons/IconArrowRight';
import type { ComponentProps, ReactNode } from 'react';
import classes from './arrow-link.module.css';
import { SiteLink } from './site-link';

export function ArrowLink({ children, ...rest }: ComponentProps<typeof SiteLink>): ReactNode {
  return (
    <SiteLink className={classes.link} {...rest}>
      <span>{children}</span>
      <IconArrowRight size={18} aria-hidden />
    </SiteLink>
  );
}
