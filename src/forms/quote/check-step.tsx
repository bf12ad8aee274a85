import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import type { QuotePage } from '~/schemas/content/pages/quote';
import type { QuoteStep, QuoteValues } from '~/schemas/forms/quote';
import { useMailFormContext } from '../mail-form';
import { scopeOf, type QuoteCatalogue } from './catalogue';
import classes from './check-step.module.css';
import { answerText } from './compose';

interface Props {
  values: QuoteValues;
  catalogue: QuoteCatalogue;
  copy: QuotePage['form'];
  onChange: (step: QuoteStep) => void;
}

export function CheckStep({ values, catalogue, copy, onChange }: Props): ReactNode {
  const { sender, notProvided } = useMailFormContext().copy;
  const { services, questions } = scopeOf(catalogue, values.services);
  const rows: [QuoteStep, string[][]][] = [
    ['services', [[copy.chosen, services.map(({ title }) => title).join('\n')]]],
    [
      'scope',
      [
        ...questions.map(({ id, label }) => [label, answerText(values.answers[id], copy.notSure)]),
        [copy.mail.notes, values.notes],
      ],
    ],
    [
      'contact',
      (['name', 'email', 'company', 'phone'] as const).map((name) => [sender[name], values[name]]),
    ],
  ];

  return rows.map(([step, answers]) => (
    <div key={step} className={classes.part}>
      <h3>{copy.steps[step].title}</h3>
      <Button
        compact
        variant="outline"
        aria-label={`${copy.change}: ${copy.steps[step].title}`}
        onClick={() => onChange(step)}
      >
        {copy.change}
      </Button>
      <dl>
        {answers.map(([label, answer]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd translate="no">{answer || notProvided}</dd>
          </div>
        ))}
      </dl>
    </div>
  ));
}
