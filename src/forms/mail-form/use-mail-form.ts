import { zodResolver } from '@hookform/resolvers/zod';
import { useTimeout } from '@mantine/hooks';
import { useState } from 'react';
import type { Resolver } from 'react-hook-form';
import type { ZodMiniType } from 'zod/mini';
import { withoutSoftHyphens } from '~/i18n/soft-hyphens';
import type { Notice } from '~/schemas/content/fields';
import type { FormsCopy } from '~/schemas/content/forms';
import type { FieldMessages } from '~/schemas/forms/fields';
import type { Answers } from '~/schemas/forms/stored';
import { useShell } from '~/router/shell-context';
import { useAnswers, type AnswersOptions, type AnswersState } from '../answers/use-answers';
import type { Draft, Mail } from '../draft/links';
import { openDraft, type Outcome } from '../draft/open-draft';
import { useEncryption, type Encryption } from '../encryption/use-encryption';
import { fieldId, focusField } from '../fields/field-state';

/** Long enough to be seen, and to absorb a double click. */
const SUBMITTING_MS = 600;

interface Options<Values, Typed extends Answers> extends AnswersOptions<Typed> {
  to: string;
  copy: FormsCopy;
  /** A function, since a schema may depend on the answers, and its messages on the language. */
  schema: (typed: Typed, messages: FieldMessages) => ZodMiniType<Values>;
  compose: (values: Values) => Mail;
  opened: Notice;
  clearOnSuccess?: boolean;
  /** The subject of an encrypted draft, which must hold no answer. */
  encryptedSubject?: string;
}

export interface MailFormState<Typed extends Answers> extends AnswersState<Typed> {
  to: string;
  copy: FormsCopy;
  draft?: Draft;
  /** The answers in the form would give another draft. */
  isOutdated: boolean;
  submitting: boolean;
  encryption: Encryption;
  /** How opening the draft went, until it is dismissed. */
  outcome?: Outcome;
  dismiss: () => void;
  /** Opens the draft of the answers, which have been validated. */
  open: () => void;
  /** Fills a form that was cleared on success again, but not over what has been typed since. */
  edit: () => void;
}

const isTicked = ({ encrypt }: Answers): boolean => Array.isArray(encrypt) && encrypt.length > 0;

/** The one way in which a form is kept, validated, and becomes a mail draft. */
export function useMailForm<Values extends Answers, Typed extends Answers>(
  options: Options<Values, Typed>,
): MailFormState<Typed> {
  const { to, copy, compose, opened, clearOnSuccess, stored } = options;
  const { encryptedSubject = copy.encryption.subject } = options;
  const { locale } = useShell().language;
  const schemaFor = (typed: Typed) => options.schema(typed, { ...copy, locale });
  const resolver: Resolver<Typed> = (typed, ...rest) =>
    zodResolver(schemaFor(typed) as ZodMiniType<Values, Typed>, undefined, { raw: true })(
      typed,
      ...rest,
    );

  const form = useAnswers(options, resolver);
  const [isHeld, setIsHeld] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();
  const hold = useTimeout(() => setIsHeld(false), SUBMITTING_MS);

  function toDraft(typed: Typed): Draft | undefined {
    const { data } = schemaFor(typed).safeParse(typed);
    if (!data) return undefined;
    const { subject, body } = compose(data);
    return { to, subject: withoutSoftHyphens(subject), body: withoutSoftHyphens(body) };
  }

  // Only the submitted answers are kept, so the draft is always in the page's language.
  const drafted = stored.safeParse(form.progress.drafted).data;
  // A draft shows only while the box is as it was submitted, so a tick takes a plain one away.
  const plain =
    drafted && isTicked(drafted) === isTicked(form.answers) ? toDraft(drafted) : undefined;
  const { cleared } = form.progress;

  function launch(written: Draft): void {
    const result = openDraft(written, opened, copy);
    setOutcome(result);
    if (!result.isOpened || !clearOnSuccess) return;
    form.setProgress({ cleared: true });
    form.replace(form.initial);
  }

  function encryptedDraft(armour?: string): Draft | undefined {
    if (!plain || !armour) return undefined;
    return { to, subject: withoutSoftHyphens(encryptedSubject), body: armour, isEncrypted: true };
  }

  const encryption = useEncryption(isTicked(form.answers), plain?.body ?? '', (armour) => {
    const written = encryptedDraft(armour);
    if (!written) focusField(fieldId(form.id, 'encrypt'));
    // After a slow load the browser would block it. The panel's links remain.
    else if (navigator.userActivation?.isActive) launch(written);
  });

  function open(): void {
    const typed = form.readFields();
    const written = toDraft(typed);
    if (!written) return;
    form.setProgress({ drafted: typed, cleared: false });
    if (isTicked(typed)) encryption.request();
    else launch(written);
    setIsHeld(true);
    hold.start();
  }

  function edit(): void {
    if (!cleared || !drafted) return;
    const since = Object.entries(form.readFields()).filter(
      ([name, value]) => value !== '' && value !== form.initial[name],
    );
    form.replace({ ...drafted, ...Object.fromEntries(since) });
    form.setProgress({ cleared: false });
  }

  const isOutdated =
    plain !== undefined &&
    !(cleared && form.isBlank) &&
    JSON.stringify(plain) !== JSON.stringify(toDraft(form.answers));

  return {
    ...form,
    to,
    copy,
    draft: encryption.isTicked ? encryptedDraft(encryption.armour) : plain,
    isOutdated,
    submitting: isHeld || encryption.isAwaited,
    encryption,
    outcome,
    dismiss: () => setOutcome(undefined),
    open,
    edit,
  };
}
