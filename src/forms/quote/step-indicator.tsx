import type { ReactNode } from 'react';
import type { QuotePage } from '~/schemas/content/pages/quote';
import { QUOTE_STEPS, type QuoteStep } from '~/schemas/forms/quote';
import { useShell } from '~/router/shell-context';
import text from '~/theme/text.module.css';
import { formatTitles, type Scope } from './catalogue';
import classes from './step-indicator.module.css';

interface Props {
  step: QuoteStep;
  labels: QuotePage['form'];
  chosen: Scope['services'];
}

/** The four steps, with the services chosen so far under the first. */
export function StepIndicator({ step, labels, chosen }: Props): ReactNode {
  const { locale } = useShell().language;
  return (
    <ol aria-label={labels.stepsLabel} className={classes.steps}>
      {QUOTE_STEPS.map((name) => (
        <li key={name} aria-current={name === step ? 'step' : undefined}>
          <span>{labels.steps[name].title}</span>
          {name === 'services' && <p className={text.small}>{formatTitles(chosen, locale)}</p>}
        </li>
      ))}
    </ol>
  );
}
