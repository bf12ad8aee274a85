import type { ReactNode } from 'react';
import type { ServiceSummary } from '~/content/.server/views/catalogue';
import { serviceHref } from '~/i18n/addresses';
import { Section } from '~/components/section';
import { SiteLink } from '~/components/site-link';
import type { Heading } from '~/schemas/content/fields';
import text from '~/theme/text.module.css';
import classes from './service-index.module.css';

interface Props {
  heading: Partial<Heading>;
  /** In an `anchored` group, the list items carry the services' anchors, since no tab does. */
  groups: { name: string; description?: string; anchored?: boolean; services: ServiceSummary[] }[];
}

/** The whole catalogue as plain links, which also serves while scripts are missing. */
export function ServiceIndex({ heading, groups }: Props): ReactNode {
  return (
    <Section surface="base" heading={heading}>
      {groups
        .filter(({ services }) => services.length > 0)
        .map(({ name, description, anchored, services }) => (
          <div key={name} className={classes.group}>
            <div>
              <h3>{name}</h3>
              <p className={text.small}>{description}</p>
            </div>
            <ul>
              {services.map(({ id, title, line, duration }) => (
                <li key={id} id={anchored ? id : undefined} data-line={line}>
                  <SiteLink href={serviceHref(id)}>{title}</SiteLink>
                  {duration && <span className={text.label}>{duration}</span>}
                </li>
              ))}
            </ul>
          </div>
        ))}
    </Section>
  );
}
