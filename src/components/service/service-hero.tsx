import IconArrowLeft from '@tabler/icons-react/icons/IconArrowLeft';
import type { ReactNode } from 'react';
import type { Action } from '~/schemas/content/fields';
import type { ServiceDetail } from '~/schemas/content/pages/services';
import { Actions } from '../button';
import { Hero } from '../hero';
import { Icon } from '../icon';
import { SiteLink } from '../site-link';
import classes from './service-hero.module.css';

interface Props {
  detail: ServiceDetail;
  title?: string;
  lead?: string;
  actions?: Action[];
}

export function ServiceHero({
  detail: { service, eyebrow, labels },
  title,
  lead,
  actions,
}: Props): ReactNode {
  return (
    <Hero
      line={service.line}
      back={
        <SiteLink href="/services" className={classes.back} data-screen-only>
          <IconArrowLeft size={16} aria-hidden />
          <span>{labels.back}</span>
        </SiteLink>
      }
      eyebrow={
        <>
          <Icon paths={service.icon} size={26} />
          <span>{eyebrow}</span>
        </>
      }
      title={title ?? service.title}
      lead={lead ?? service.description}
    >
      {actions && <Actions actions={actions} />}
    </Hero>
  );
}
