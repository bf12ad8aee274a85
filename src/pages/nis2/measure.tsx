import type { ReactNode } from 'react';
import { ArrowLink } from '~/components/arrow-link';
import { serviceHref } from '~/i18n/addresses';
import { SiteLink } from '~/components/site-link';
import type { Point } from '~/schemas/content/fields';
import text from '~/theme/text.module.css';
import classes from './measure.module.css';

interface Props extends Point {
  letter: string;
  services: { id: string; title: string }[];
  /** `quote` is absent when the site has no quote page. */
  labels: Record<'supportedBy' | 'uncovered' | 'ask', string> & { quote?: string };
}

export function MeasureEntry({ letter, title, description, services, labels }: Props): ReactNode {
  const covered = services.length > 0;
  const quote = covered ? labels.quote : undefined;
  const action = quote ?? labels.ask;
  const ticked = services.map(({ id }) => `service=${id}&`).join('');
  const href = quote ? `/quote?${ticked}measure=${letter}` : `/contact?measure=${letter}`;
  return (
    <li id={`measure-${letter}`} className={classes.measure}>
      <span className={classes.letter}>{letter}</span>
      <div>
        <h2>{title}</h2>
        <p className={text.muted}>{description}</p>
      </div>
      <div>
        {covered ? (
          <>
            <p className={text.label}>{labels.supportedBy}</p>
            <ul>
              {services.map((service) => (
                <li key={service.id}>
                  <SiteLink href={serviceHref(service.id)}>{service.title}</SiteLink>
                </li>
              ))}
            </ul>
          </>
        ) : (
          <p className={classes.uncovered}>{labels.uncovered}</p>
        )}
        <ArrowLink href={href} aria-label={`${action}: ${title}`} data-screen-only>
          {action}
        </ArrowLink>
      </div>
    </li>
  );
}
