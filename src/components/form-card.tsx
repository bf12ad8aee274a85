import type { ReactNode } from 'react';
import text from '~/theme/text.module.css';
import classes from './form-card.module.css';
import { RunningText } from './running-text';

interface Props {
  id: string;
  title: string;
  lead: string;
  children: ReactNode;
}

/** A card on the light `paper` surface, around a form and its heading. */
export function FormCard({ id, title, lead, children }: Props): ReactNode {
  return (
    <section id={id} data-surface="paper" className={classes.card}>
      <h2 className={text.subheading}>{title}</h2>
      <p className={classes.lead}>
        <RunningText>{lead}</RunningText>
      </p>
      {children}
    </section>
  );
}
