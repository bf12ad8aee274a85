import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import type { QuotePage } from '~/schemas/content/pages/quote';
import { QUOTE_STEPS, type QuoteStep } from '~/schemas/forms/quote';
import text from '~/theme/text.module.css';
import { scopeOf, type QuoteCatalogue } from './catalogue';
import classes from './progress.module.css';

interface Props {
  step: QuoteStep;
  copy: QuotePage['form'];
  catalogue: QuoteCatalogue;
  control: Control;
}

/** The four steps, with the services chosen so far under the first. */
export function Progress({ step, copy, catalogue, control }: Props): ReactNode {
  const { services } = scopeOf(catalogue, useWatch({ control, name: 'services' }));
  return (
    <ol aria-label={copy.stepsLabel} className={classes.steps}>
      {QUOTE_STEPS.map((name) => (
        <li key={name} aria-current={name === step ? 'step' : undefined}>
          <span>{copy.steps[name].title}</span>
          {name === 'services' && (
            <p className={text.small}>{services.map(({ title }) => title).join(', ')}</p>
          )}
        </li>
      ))}
    </ol>
  );
}
