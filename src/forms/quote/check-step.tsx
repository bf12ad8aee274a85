import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import { telHref } from '~/i18n/addresses';
import type { FormsCopy } from '~/schemas/content/forms';
import type { QuotePage } from '~/schemas/content/pages/quote';
import type { QuoteAnswers, QuoteStep } from '~/schemas/forms/quote';
import { useShell } from '~/router/shell-context';
import { SENDER_FIELDS } from '../fields/sender-fields';
import type { Scope } from './catalogue';
import classes from './check-step.module.css';
import { answerText } from './compose';

/** The field takes any text, such as "evenings only". */
const NUMBER = /^\+?[\d ()-]{5,20}$/;

interface Props {
  values: QuoteAnswers;
  scope: Scope;
  copy: QuotePage['form'];
  shared: FormsCopy;
  onChange: (step: QuoteStep) => void;
}

export function CheckStep({ values, scope, copy, shared, onChange }: Props): ReactNode {
  const { sender, notProvided } = shared;
  const { locale } = useShell().language;
  const { services, questions } = scope;
  const { phone } = values;
  const shown = {
    ...values,
    phone: NUMBER.test(phone) ? <a href={telHref(phone)}>{phone}</a> : phone,
  };
  const rows: [QuoteStep, [string, ReactNode][]][] = [
    ['services', [[copy.chosen, services.map(({ title }) => title).join('\n')]]],
    [
      'scope',
      [
        ...questions.map((question): [string, string] => [
          question.label,
          answerText(question, values, locale) || copy.notSure,
        ]),
        [copy.mail.notes, values.notes],
      ],
    ],
    ['contact', SENDER_FIELDS.map((name) => [sender[name], shown[name]])],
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
