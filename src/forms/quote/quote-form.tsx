import { Group } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { useRef, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { ZodMiniType } from 'zod/mini';
import { Button } from '~/components/button';
import { fill } from '~/i18n/fill';
import type { FormsCopy } from '~/schemas/content/forms';
import type { QuotePage } from '~/schemas/content/pages/quote';
import { QUOTE_STEPS, quoteSchemas, type QuoteStep, type QuoteValues } from '~/schemas/forms/quote';
import text from '~/theme/text.module.css';
import { MailForm } from '../mail-form';
import { useArrival } from '../memory';
import { SENDER_FIELDS, SenderFields } from '../sender-fields';
import { useMailForm, type MailFormState } from '../use-mail-form';
import { scopeOf, type QuoteCatalogue } from './catalogue';
import { CheckStep } from './check-step';
import { composeQuote } from './compose';
import { Progress } from './progress';
import classes from './quote-form.module.css';
import { ScopeStep } from './scope-step';
import { ServicesStep } from './services-step';
import { Shortcut } from './shortcut';
import { useStep } from './use-step';

interface Props {
  to: string;
  copy: QuotePage['form'];
  shared: FormsCopy;
  catalogue: QuoteCatalogue;
}

export function QuoteForm({ to, copy, shared, catalogue }: Props): ReactNode {
  const schemasFor = (values: FieldValues) =>
    quoteSchemas(scopeOf(catalogue, values.services).questions, shared, copy.serviceRequired);

  const mail: MailFormState = useMailForm({
    id: 'quote',
    to,
    copy: shared,
    // Each step validates its own fields. Only the last, which validates all, is composed.
    schema: (typed) => schemasFor(typed)[step] as ZodMiniType<QuoteValues, FieldValues>,
    compose: (values) => composeQuote(values, catalogue, copy, shared),
    opened: copy.opened,
  });
  const { getValues, setValue, reset } = mail.form;
  const { step, goTo, arrivedByLink } = useStep(
    (name) => schemasFor(getValues())[name].safeParse(getValues()).success,
  );

  useArrival(mail.id, (query, first) => {
    const named = scopeOf(catalogue, query.getAll('service')).services.map(({ id }) => id);
    const tickedBeforeScripts = first ? [getValues('services') || []].flat() : [];
    if (named.length > 0 && (first || arrivedByLink))
      setValue('services', [...tickedBeforeScripts, ...named]);
  });

  const title = useRef<HTMLHeadingElement>(null);
  useDidUpdate(() => {
    // A new step shows no errors until it has been submitted itself.
    reset(getValues(), { keepFieldsRef: true });
    title.current?.focus({ preventScroll: true });
    title.current?.parentElement?.scrollIntoView();
  }, [step]);

  function advance(next: QuoteStep): void {
    // The answers may have changed since the draft was written.
    mail.discardDraft();
    goTo(next);
  }

  const index = QUOTE_STEPS.indexOf(step);
  const [previous, next] = [QUOTE_STEPS[index - 1], QUOTE_STEPS[index + 1]];
  const { questions } = scopeOf(catalogue, getValues('services'));
  const fields = [
    'services',
    ...questions.map(({ id }) => `answers.${id}`),
    'notes',
    ...SENDER_FIELDS,
  ];

  return (
    <div className={classes.layout}>
      <Progress step={step} copy={copy} catalogue={catalogue} control={mail.form.control} />
      <div>
        <div className={classes.heading}>
          <p className={text.label}>
            {fill(copy.position, { number: index + 1, count: QUOTE_STEPS.length })}
          </p>
          <h2 ref={title} tabIndex={-1} className={text.subheading}>
            {copy.steps[step].title}
          </h2>
          <p className={text.muted}>{copy.steps[step].description}</p>
        </div>
        <MailForm
          mail={next ? { ...mail, draft: undefined } : mail}
          label={copy.steps[step].title}
          fields={fields}
          onValid={next && (() => advance(next))}
          onEdit={() => goTo('services')}
        >
          {step === 'services' && <Shortcut catalogue={catalogue} copy={copy} />}
          {step === 'services' && <ServicesStep groups={catalogue.groups} />}
          {step === 'scope' && <ScopeStep questions={questions} copy={copy} />}
          {step === 'contact' && <SenderFields />}
          {step === 'check' && (
            <CheckStep
              values={schemasFor(getValues()).check.parse(getValues())}
              catalogue={catalogue}
              copy={copy}
              onChange={goTo}
            />
          )}
          <Group gap="sm" mt="xs" key={step}>
            {previous && (
              <Button variant="outline" onClick={() => goTo(previous)}>
                {copy.back}
              </Button>
            )}
            <Button type="submit" disabled={mail.submitting} arrow>
              {next ? copy.next : copy.submit}
            </Button>
          </Group>
        </MailForm>
      </div>
    </div>
  );
}
