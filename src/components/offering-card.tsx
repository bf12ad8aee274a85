import { Stack, VisuallyHidden } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import type { Offering } from '~/content/.server/views/catalogue';
import type { ServicePage } from '~/schemas/content/pages/services';
import text from '~/theme/text.module.css';
import { ButtonLink } from './button';
import { fill } from '~/i18n/fill';
import { serviceHref } from '~/i18n/addresses';
import { Icon } from './icon';
import classes from './offering-card.module.css';
import { TickList } from './tick-list';

const FEATURES_ON_A_SLIDE = 6;

export type OfferingLabels = ServicePage['card'];

interface Props {
  offering: Offering;
  labels: OfferingLabels;
  /** Outside a carousel, the card lists all its features and carries the service's anchor. */
  alone?: boolean;
}

/** Memoised, since the carousel rerenders all its slides whenever a tab or slide is selected. */
export const OfferingCard = memo(function OfferingCard({
  offering,
  labels,
  alone,
}: Props): ReactNode {
  const { id, title, icon, line, description, duration, features } = offering;
  const shown = alone ? features : features.slice(0, FEATURES_ON_A_SLIDE);
  const count = features.length - shown.length;
  return (
    <div id={alone ? id : undefined} className={classes.frame}>
      <div className={classes.card}>
        <Stack gap="sm" className={classes.about}>
          <span data-line={line}>
            <Icon paths={icon} size={36} />
          </span>
          <h3 className={text.subheading}>{title}</h3>
          <p className={text.muted}>{description}</p>
        </Stack>
        {features.length > 0 && (
          <div data-line={line} className={classes.features}>
            <TickList items={shown} />
            {count > 0 && <p className={text.small}>{fill(labels.moreFeatures, { count })}</p>}
          </div>
        )}
        <div className={classes.foot}>
          <ButtonLink href={serviceHref(id)} arrow>
            {labels.learnMore}
            <VisuallyHidden>{`: ${title}`}</VisuallyHidden>
          </ButtonLink>
          <span className={text.label}>{duration}</span>
        </div>
      </div>
    </div>
  );
});
