import type { ReactNode } from 'react';
import type { DocumentPage } from '~/schemas/content/pages/document';
import text from '~/theme/text.module.css';
import { ArrowLink } from './arrow-link';
import { Certifications } from './certifications';
import classes from './legal-page.module.css';
import { Hero } from './hero';
import { ReadingColumns } from './reading-columns';
import { RunningText } from './running-text';

interface Props {
  page: DocumentPage;
  /** Extra content to render at the end of a section, by the section's id. */
  extras?: Map<string, ReactNode>;
}

/**
 * The layout of the privacy policy, the terms and the disclosure policy: sections beside a table of
 * contents.
 */
export function LegalPage({
  page: { hero, updated, contentsLabel, sections, certifications },
  extras,
}: Props): ReactNode {
  return (
    <>
      <Hero {...hero}>
        <p className={text.label}>{updated}</p>
      </Hero>
      <ReadingColumns label={contentsLabel} headings={sections}>
        <div className={classes.sections}>
          {sections.map(({ id, title, paragraphs, points, links }) => (
            <section key={id} id={id} className={text.prose}>
              <h2 className={text.subheading}>{title}</h2>
              {paragraphs.map((paragraph) => (
                <p key={paragraph}>
                  <RunningText>{paragraph}</RunningText>
                </p>
              ))}
              {points.map((point) => (
                <div key={point.title} className={classes.point}>
                  <h3>{point.title}</h3>
                  <p className={text.muted}>
                    <RunningText>{point.description}</RunningText>
                  </p>
                </div>
              ))}
              {links.map(({ label, href }) => (
                <ArrowLink key={href} href={href}>
                  {label}
                </ArrowLink>
              ))}
              {extras?.get(id)}
            </section>
          ))}
        </div>
      </ReadingColumns>
      {certifications && <Certifications {...certifications} />}
    </>
  );
}
