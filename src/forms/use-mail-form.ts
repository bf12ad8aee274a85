import { zodResolver } from '@hookform/resolvers/zod';
import { useTimeout } from '@mantine/hooks';
import { useState } from 'react';
import type { Resolver } from 'react-hook-form';
import type { ZodMiniType } from 'zod/mini';
import { withoutSoftHyphens } from '~/i18n/soft-hyphens';
import type { Notice } from '~/schemas/content/fields';
import type { FormsCopy } from '~/schemas/content/forms';
import type { FieldMessages } from '~/schemas/forms/fields';
import { anyAnswers, type Answers } from '~/schemas/forms/stored';
import { useShell } from '~/shell/shell-context';
import { useAnswers, type AnswersOptions, type AnswersState } from './answers/use-answers';
import type { Draft, Mail } from './draft/links';
import { openDraft } from './draft/open-draft';

/** Long enough to be seen, and to absorb a double click. */
const SUBMITTING_MS = 600;

interface Options<Values, Typed extends Answers> extends Partial<AnswersOptions<NoInfer<Typed>>> {
  id: string;
  to: string;
  copy: FormsCopy;
  /** A function, since a schema may depend on the answers, and its messages on the language. */
  schema: (typed: Answers, messages: FieldMessages) => ZodMiniType<Values, Typed>;
  compose: (values: Values) => Mail;
  opened: Notice;
  clearOnSuccess?: boolean;
}

export interface MailFormState<Typed extends Answers = Answers> extends AnswersState<Typed> {
  to: string;
  copy: FormsCopy;
  draft?: Draft;
  /** The answers in the form would give another draft. */
  isOutdated: boolean;
  submitting: boolean;
  /** Opens the draft of the answers, which have been validated. */
  open: () => void;
  /** Fills a form that was cleared on success again, but not over what has been typed since. */
  edit: () => void;
}

/** The one way in which a form is kept, validated, and becomes a mail draft. */
export function useMailForm<Values extends Answers, Typed extends Answers>(
  options: Options<Values, Typed>,
): MailFormState<Typed> {
  const { to, copy, compose, opened, clearOnSuccess } = options;
  const { stored = anyAnswers as ZodMiniType<Typed> } = options;
  const { locale } = useShell().language;
  const schemaFor = (typed: Typed) => options.schema(typed, { ...copy, locale });
  const resolver: Resolver<Typed> = (typed, ...rest) =>
    zodResolver(schemaFor(typed), undefined, { raw: true })(typed, ...rest);

  const form = useAnswers({ ...options, stored }, resolver);
  const [submitting, setSubmitting] = useState(false);
  const hold = useTimeout(() => setSubmitting(false), SUBMITTING_MS);

  function draftOf(typed: Typed): Draft | undefined {
    const { data } = schemaFor(typed).safeParse(typed);
    if (!data) return undefined;
    const { subject, body } = compose(data);
    return { to, subject: withoutSoftHyphens(subject), body: withoutSoftHyphens(body) };
  }

  // Only the submitted answers are kept, so the draft is always in the page's language.
  const drafted = stored.safeParse(form.progress.drafted).data;
  const draft = drafted && draftOf(drafted);
  const { cleared } = form.progress;

  function open(): void {
    const typed = form.readFields();
    const written = draftOf(typed);
    if (!written) return;
    const clears = openDraft(written, opened, copy) && clearOnSuccess;
    form.setProgress({ drafted: typed, cleared: clears });
    if (clears) form.replace(stored.parse({}));
    setSubmitting(true);
    hold.start();
  }

  function edit(): void {
    if (!cleared || !drafted) return;
    const since = Object.entries(form.readFields()).filter(([, value]) => value !== '');
    form.replace({ ...drafted, ...Object.fromEntries(since) });
    form.setProgress({ cleared: false });
  }

  const isOutdated =
    draft !== undefined &&
    !(cleared && form.isBlank) &&
    JSON.stringify(draft) !== JSON.stringify(draftOf(form.answers));

  return { ...form, to, copy, draft, isOutdated, submitting, open, edit };
}
