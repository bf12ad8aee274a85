import { useDidUpdate } from '@mantine/hooks';
import { useRef, type ReactNode } from 'react';
import type { Path } from 'react-hook-form';
import { Button } from '~/components/button';
import { useHydrated } from '~/router/use-hydrated';
import { fill } from '~/i18n/fill';
import type { FormLabels } from '~/schemas/content/forms';
import type { QuotePage } from '~/schemas/content/pages/quote';
import {
  QUOTE_STEPS,
  quoteSchema,
  storedQuote,
  type QuoteAnswers,
  type QuoteStep,
} from '~/schemas/forms/quote';
import { useShell } from '~/router/shell-context';
import text from '~/theme/text.module.css';
import { findMeasures } from '../draft/compose-measures';
import { EncryptField } from '../fields/fields';
import { LinkedMeasures } from '../fields/linked-measures';
import { MailForm } from '../mail-form/mail-form';
import { SENDER_FIELDS, SenderFields } from '../fields/sender-fields';
import { useMailForm } from '../mail-form/use-mail-form';
import { buildScope, type QuoteCatalogue } from './catalogue';
import { CheckStep } from './check-step';
import { composeQuote } from './compose';
import { addLink, keepMeasures } from './linked-services';
import { StepIndicator } from './step-indicator';
import classes from './quote-form.module.css';
import { ScopeStep } from './scope-step';
import { ServicesStep } from './services-step';
import { Shortcut } from './shortcut';
import { useSteps } from './use-steps';

interface Props {
  to: string;
  labels: QuotePage['form'];
  sharedLabels: FormLabels;
  catalogue: QuoteCatalogue;
}

export function QuoteForm({ to, labels, sharedLabels, catalogue }: Props): ReactNode {
  const { locale } = useShell().language;
  const mail = useMailForm({
    id: 'quote',
    to,
    labels: sharedLabels,
    schema: (typed, messages) =>
      quoteSchema(buildScope(catalogue, typed.services), messages, labels.serviceRequired),
    stored: storedQuote,
    parameters: ['service', 'measure'],
    fromLink(query, answers) {
      const named = buildScope(catalogue, query.getAll('service')).services.map(({ id }) => id);
      const letters = findMeasures(catalogue.measures, query.getAll('measure')).map(
        ({ letter }) => letter,
      );
      if (named.length + letters.length === 0) return undefined;
      return addLink(answers, named, letters);
    },
    compose: (values) => composeQuote(values, catalogue, labels, sharedLabels, locale),
    opened: labels.opened,
  });

  const scope = buildScope(catalogue, mail.answers.services);
  const checked = quoteSchema(scope, sharedLabels, labels.serviceRequired).safeParse(mail.answers);
  const faulty = checked.error?.issues.map(({ path }) => path.join('.')) ?? [];
  const fields: Record<QuoteStep, readonly Path<QuoteAnswers>[]> = {
    services: ['services'],
    scope: [...scope.questions.map(({ id }) => `texts.${id}` as const), 'notes'],
    contact: SENDER_FIELDS,
    check: [],
  };
  const { step, goTo } = useSteps(mail, (name) =>
    fields[name].every((field) => !faulty.includes(field)),
  );

  const hydrated = useHydrated();
  const title = useRef<HTMLHeadingElement>(null);
  useDidUpdate(() => {
    // A new step shows no errors until it has been submitted itself.
    mail.replace(mail.answers);
    // Do not scroll to the step's title on a page load, or after Erase, when Undo must stay in
    // view.
    if (!hydrated || mail.undo) return;
    title.current?.focus({ preventScroll: true });
    title.current?.parentElement?.scrollIntoView();
  }, [step]);

  const index = QUOTE_STEPS.indexOf(step);
  const [previous, next] = [QUOTE_STEPS[index - 1], QUOTE_STEPS[index + 1]];

  return (
    <div className={classes.layout}>
      <StepIndicator step={step} labels={labels} chosen={scope.services} />
      <div>
        <div className={classes.heading}>
          <p className={text.label}>
            {fill(labels.position, { number: index + 1, count: QUOTE_STEPS.length })}
          </p>
          <h2 ref={title} tabIndex={-1} className={text.subheading}>
            {labels.steps[step].title}
          </h2>
          <p className={text.muted}>{labels.steps[step].description}</p>
        </div>
        <MailForm
          mail={next ? { ...mail, draft: undefined } : mail}
          label={labels.steps[step].title}
          fields={fields[step]}
          onValid={next && (() => goTo(next))}
          onEdit={() => goTo('services')}
        >
          {(!previous || !next) && (
            <LinkedMeasures
              measures={catalogue.measures}
              chosen={mail.answers.measures}
              labels={sharedLabels}
              onChange={(letters) =>
                mail.replace({ ...mail.answers, ...keepMeasures(mail.answers, letters) })
              }
            />
          )}
          {step === 'services' && (
            <>
              <Shortcut catalogue={catalogue} chosen={scope.services} labels={labels} />
              <ServicesStep form={mail} groups={catalogue.groups} />
            </>
          )}
          {step === 'scope' && (
            <ScopeStep form={mail} questions={scope.questions} labels={labels} />
          )}
          {step === 'contact' && <SenderFields of={mail} />}
          {step === 'check' && checked.data && (
            <CheckStep
              values={checked.data}
              scope={scope}
              labels={labels}
              sharedLabels={sharedLabels}
              onChange={goTo}
            />
          )}
          {!next && <EncryptField of={mail} />}
          <div className={classes.buttons} key={step}>
            {previous && (
              <Button variant="outline" onClick={() => goTo(previous)}>
                {labels.back}
              </Button>
            )}
            <Button type="submit" disabled={mail.submitting} arrow>
              {next ? labels.next : labels.submit}
            </Button>
          </div>
        </MailForm>
      </div>
    </div>
  );
}
