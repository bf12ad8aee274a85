import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import { telHref } from '~/i18n/addresses';
import type { FormLabels } from '~/schemas/content/forms';
import type { QuotePage } from '~/schemas/content/pages/quote';
import type { QuoteAnswers, QuoteStep } from '~/schemas/forms/quote';
import { useShell } from '~/router/shell-context';
import { SENDER_FIELDS } from '../fields/sender-fields';
import type { Scope } from './catalogue';
import classes from './check-step.module.css';
import { formatAnswer } from './compose';

/**
 * The phone field takes any text, such as "evenings only", so only what looks like a number is
 * linked.
 */
const NUMBER = /^\+?[\d ()-]{5,20}$/;

interface Props {
  values: QuoteAnswers;
  scope: Scope;
  labels: QuotePage['form'];
  sharedLabels: FormLabels;
  onChange: (step: QuoteStep) => void;
}

export function CheckStep({ values, scope, labels, sharedLabels, onChange }: Props): ReactNode {
  const { sender, notProvided } = sharedLabels;
  const { locale } = useShell().language;
  const { services, questions } = scope;
  const { phone } = values;
  const shown = {
    ...values,
    phone: NUMBER.test(phone) ? <a href={telHref(phone)}>{phone}</a> : phone,
  };
  const rows: [QuoteStep, [string, ReactNode][]][] = [
    ['services', [[labels.chosen, services.map(({ title }) => title).join('\n')]]],
    [
      'scope',
      [
        ...questions.map((question): [string, string] => [
          question.label,
          formatAnswer(question, values, locale) || labels.notSure,
        ]),
        [labels.mail.notes, values.notes],
      ],
    ],
    ['contact', SENDER_FIELDS.map((name) => [sender[name], shown[name]])],
  ];

  return rows.map(([step, answers]) => (
    <div key={step} className={classes.part}>
      <h3>{labels.steps[step].title}</h3>
      <Button
        compact
        variant="outline"
        aria-label={`${labels.change}: ${labels.steps[step].title}`}
        onClick={() => onChange(step)}
      >
        {labels.change}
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
