import type { ReactNode } from 'react';
import text from '~/theme/text.module.css';
import classes from './reading-columns.module.css';
import { Section } from './section';
import { SiteLink } from './site-link';

interface Props {
  label: string;
  headings: { id: string; title: string }[];
  children: ReactNode;
}

/** Running text, beside its table of contents where it has the headings for one. */
export function ReadingColumns({ label, headings, children }: Props): ReactNode {
  return (
    <Section surface="paper">
      {headings.length < 2 ? (
        children
      ) : (
        <div className={classes.layout}>
          <nav aria-label={label} className={classes.contents} data-screen-only>
            <p className={text.label}>{label}</p>
            {headings.map(({ id, title }) => (
              <SiteLink key={id} href={`#${id}`}>
                {title}
              </SiteLink>
            ))}
          </nav>
          {children}
        </div>
      )}
    </Section>
  );
}
