import type { ReactNode } from 'react';
import { ArrowLink } from '~/components/arrow-link';
import { Section } from '~/components/section';
import type { PenetrationPage } from '~/schemas/content/pages/penetration';
import text from '~/theme/text.module.css';
import classes from './example-finding.module.css';

/** A page of a report, with a note in the margin on what each part is for. */
export function ExampleFinding({
  marker,
  name,
  severity,
  parts,
  report,
  ...heading
}: PenetrationPage['finding']): ReactNode {
  return (
    <Section surface="paper" heading={heading}>
      <article className={classes.finding}>
        <div className={classes.sheet}>
          <p className={text.label}>{marker}</p>
          <h3 className={text.subheading}>{name}</h3>
          <p className={classes.severity}>{severity}</p>
        </div>
        {parts.map(({ label, text: body, evidence, note }) => (
          <div key={label} className={classes.part}>
            <div className={classes.sheet}>
              <p className={text.label}>{label}</p>
              <p>{body}</p>
              {evidence && (
                <pre data-surface="night" translate="no">
                  {evidence}
                </pre>
              )}
            </div>
            <p role="note" className={classes.note}>
              {note}
            </p>
          </div>
        ))}
      </article>
      {report && (
        <p className={classes.report} data-screen-only>
          <ArrowLink href={report.href}>{report.label}</ArrowLink>
        </p>
      )}
    </Section>
  );
}
