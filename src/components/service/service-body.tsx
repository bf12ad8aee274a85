import type { ReactNode } from 'react';
import type { ServiceDetail } from '~/content/.server/views/service-detail';
import text from '~/theme/text.module.css';
import { Certifications } from '../certifications';
import { Faq } from '../faq';
import { Markdown } from '../markdown/markdown';
import { PointGrid } from '../point-grid';
import { Section } from '../section';
import { SiteLink } from '../site-link';
import { TickList } from '../tick-list';
import { Glance } from './glance';
import classes from './service-body.module.css';
import { RunningText } from '../running-text';

interface Props {
  detail: ServiceDetail;
  /** A dedicated page lists benefits in its own way. */
  withBenefits?: boolean;
}

export function ServiceBody({ detail, withBenefits }: Props): ReactNode {
  const { service, measures, labels } = detail;
  return (
    <>
      <Section surface="paper">
        <div className={classes.layout}>
          <div className={classes.part}>
            <h2>{labels.overview}</h2>
            <div className={`${text.prose} ${classes.overview}`}>
              {service.longDescription.map((paragraph) => (
                <p key={paragraph}>
                  <RunningText>{paragraph}</RunningText>
                </p>
              ))}
            </div>
            {service.features.length > 0 && (
              <>
                <h3>{labels.features}</h3>
                <div data-line={service.line}>
                  <TickList items={service.features} />
                </div>
              </>
            )}
          </div>
          <div className={classes.glance}>
            <Glance detail={detail} />
          </div>
          {service.body && (
            <div className={classes.body}>
              <Markdown nodes={service.body} />
            </div>
          )}
          {service.process.length > 0 && (
            <div className={classes.part} data-line={service.line}>
              <h2>{labels.process}</h2>
              <PointGrid
                ordered
                columns={2}
                points={service.process.map(({ title, desc }) => ({ title, description: desc }))}
              />
            </div>
          )}
          {withBenefits && service.benefits.length > 0 && (
            <div className={classes.part} data-line={service.line}>
              <h2>{labels.benefits}</h2>
              <TickList items={service.benefits} className={classes.benefits} />
            </div>
          )}
          {labels.nis2 && measures.length > 0 && (
            <div className={classes.measures}>
              <h2 className={text.label}>{labels.nis2}</h2>
              <ul>
                {measures.map(({ letter, title }) => (
                  <li key={letter}>
                    <SiteLink href={`/nis2#measure-${letter}`}>{`(${letter}) ${title}`}</SiteLink>
                  </li>
                ))}
              </ul>
              <p className={text.small}>{labels.nis2Note}</p>
            </div>
          )}
        </div>
      </Section>
      <Faq heading={{ title: labels.faq }} items={service.faq} />
      {service.certifications && <Certifications {...service.certifications} />}
    </>
  );
}
