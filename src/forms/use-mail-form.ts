import { zodResolver } from '@hookform/resolvers/zod';
import { useTimeout } from '@mantine/hooks';
import { use, useEffect, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import type { ZodMiniType } from 'zod/mini';
import type { Notice } from '~/schemas/content/fields';
import type { FormsCopy } from '~/schemas/content/forms';
import type { Draft, Mail } from './draft/links';
import { openDraft } from './draft/open-draft';
import { FormMemory } from './memory';
import { useRememberedForm } from './use-remembered-form';

/** Long enough to be seen, and to absorb a double click. */
const SUBMITTING_MS = 600;

interface Options<Values extends FieldValues> {
  id: string;
  to: string;
  copy: FormsCopy;
  /** A function, since the quote form's schema depends on its answers. */
  schema: (typed: FieldValues) => ZodMiniType<Values, FieldValues>;
  compose: (values: Values) => Mail;
  opened: Notice;
  clearOnSuccess?: boolean;
}

interface Submitted {
  draft: Draft;
  typed: FieldValues;
}

export interface MailFormState {
  id: string;
  to: string;
  copy: FormsCopy;
  form: UseFormReturn<FieldValues, unknown, FieldValues>;
  draft?: Draft;
  /** The answers from which the draft was written. */
  drafted?: FieldValues;
  submitting: boolean;
  /** Counts the attempts that failed validation. */
  refusals: number;
  /** Validates, then calls `onValid`: by default, opens the draft. */
  submit: (onValid?: () => void) => Promise<void>;
  /** Puts the draft's answers back in the form, but not over what has been typed since. */
  edit: () => void;
  discardDraft: () => void;
}

/** The one way in which a form is validated, and becomes a mail draft. */
export function useMailForm<Values extends FieldValues>(options: Options<Values>): MailFormState {
  const { id, to, copy, schema, compose, opened, clearOnSuccess } = options;
  const memory = use(FormMemory);
  const form = useRememberedForm<Values>(id, (typed, ...rest) =>
    zodResolver(schema(typed))(typed, ...rest),
  );
  const [submitted, setSubmitted] = useState(memory.get(`${id}:draft`) as Submitted | undefined);
  const [submitting, setSubmitting] = useState(false);
  const [refusals, setRefusals] = useState(0);
  const hold = useTimeout(() => setSubmitting(false), SUBMITTING_MS);

  useEffect(() => void memory.set(`${id}:draft`, submitted), [memory, id, submitted]);

  const fillIn = (values: FieldValues) => form.reset(values, { keepFieldsRef: true });

  function open(values: Values): void {
    const draft = { to, ...compose(values) };
    const typed = structuredClone(form.getValues());
    const succeeded = openDraft(draft, opened, copy);
    setSubmitted({ draft, typed });
    setSubmitting(true);
    hold.start();
    if (succeeded && clearOnSuccess)
      fillIn(Object.fromEntries(Object.keys(typed).map((name) => [name, ''])));
  }

  async function submit(onValid: (values: Values) => void = open): Promise<void> {
    if (submitting) return;
    // Only promises lie between the click and `open`, so the browser still counts it as the user's.
    let valid: Values | undefined;
    await form.handleSubmit((values) => void (valid = values))();
    if (valid) onValid(valid);
    else setRefusals((count) => count + 1);
  }

  function edit(): void {
    const filled = Object.entries(form.getValues()).filter(([, value]) => value !== '');
    fillIn({ ...submitted?.typed, ...Object.fromEntries(filled) });
  }

  return {
    id,
    to,
    copy,
    form: form as MailFormState['form'],
    draft: submitted?.draft,
    drafted: submitted?.typed,
    submitting,
    refusals,
    submit,
    edit,
    discardDraft: () => setSubmitted(undefined),
  };
}
