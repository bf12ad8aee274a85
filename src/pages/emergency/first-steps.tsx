import type { ReactNode } from 'react';
import { Section } from '~/components/section';
import type { EmergencyPage } from '~/schemas/content/pages/emergency';
import text from '~/theme/text.module.css';
import classes from './first-steps.module.css';

type Props = Pick<EmergencyPage, 'actions' | 'information'> & { title?: string };

export function FirstSteps({ title, actions, information }: Props): ReactNode {
  if (!actions && !information) return null;
  const Heading = title ? 'h3' : 'h2';
  return (
    <Section surface="paper" className={classes.section}>
      {title && <h2>{title}</h2>}
      <div className={classes.columns}>
        {actions && (
          <div>
            <Heading className={text.label}>{actions.title}</Heading>
            <ol>
              {actions.items.map((action, index) => (
                <li key={action.title} data-step={index + 1}>
                  <p>
                    <strong>{action.title}</strong> <span>{action.description}</span>
                  </p>
                </li>
              ))}
            </ol>
          </div>
        )}
        {information && (
          <div>
            <Heading className={text.label}>{information.title}</Heading>
            <ul>
              {information.items.map((item) => (
                <li key={item}>{item}</li>
              ))}
            </ul>
          </div>
        )}
      </div>
    </Section>
  );
}
