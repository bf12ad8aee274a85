import { zodResolver } from '@hookform/resolvers/zod';
import { useTimeout } from '@mantine/hooks';
import { useState } from 'react';
import type { Resolver } from 'react-hook-form';
import type { ZodMiniType } from 'zod/mini';
import { withoutSoftHyphens } from '~/i18n/soft-hyphens';
import type { Notice } from '~/schemas/content/fields';
import type { FormLabels } from '~/schemas/content/forms';
import type { FieldMessages } from '~/schemas/forms/fields';
import type { Answers } from '~/schemas/forms/stored';
import { useShell } from '~/router/shell-context';
import { useAnswers, type AnswersOptions, type AnswersState } from '../answers/use-answers';
import type { MailDraft, Mail } from '../draft/links';
import { openDraft, type Outcome } from '../draft/open-draft';
import { useEncryption, type Encryption } from '../encryption/use-encryption';
import { fieldId, focusField } from '../fields/field-state';

/** Long enough to be seen, and to absorb a double click. */
const SUBMITTING_MS = 600;

interface Options<Values, Typed extends Answers> extends AnswersOptions<Typed> {
  to: string;
  labels: FormLabels;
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
  labels: FormLabels;
  draft?: MailDraft;
  /** The form's current answers would give a different draft from the one shown. */
  isOutdated: boolean;
  submitting: boolean;
  encryption: Encryption;
  /** How opening the draft went, until it is dismissed. */
  outcome?: Outcome;
  dismiss: () => void;
  /** Opens the draft of the answers, which have been validated. */
  open: () => void;
  /**
   * Restores the submitted answers to a form that was cleared on success. Anything typed since is
   * kept.
   */
  edit: () => void;
}

const isTicked = ({ encrypt }: Answers): boolean => Array.isArray(encrypt) && encrypt.length > 0;

/** Stores and validates a form's answers, and turns them into a mail draft. Every form uses it. */
export function useMailForm<Values extends Answers, Typed extends Answers>(
  options: Options<Values, Typed>,
): MailFormState<Typed> {
  const { to, labels, compose, opened, clearOnSuccess, stored } = options;
  const { encryptedSubject = labels.encryption.subject } = options;
  const { locale } = useShell().language;
  const buildSchema = (typed: Typed) => options.schema(typed, { ...labels, locale });
  const resolver: Resolver<Typed> = (typed, ...rest) =>
    zodResolver(buildSchema(typed) as ZodMiniType<Values, Typed>, undefined, { raw: true })(
      typed,
      ...rest,
    );

  const form = useAnswers(options, resolver);
  const [isHeld, setIsHeld] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();
  const hold = useTimeout(() => setIsHeld(false), SUBMITTING_MS);

  function toDraft(typed: Typed): MailDraft | undefined {
    const { data } = buildSchema(typed).safeParse(typed);
    if (!data) return undefined;
    const { subject, body } = compose(data);
    return { to, subject: withoutSoftHyphens(subject), body: withoutSoftHyphens(body) };
  }

  // Only the submitted answers are kept, so the draft is always in the page's language.
  const drafted = stored.safeParse(form.progress.drafted).data;
  // Hide the draft when the Encrypt box has changed since the submit, so that ticking it hides a
  // plain draft.
  const plain =
    drafted && isTicked(drafted) === isTicked(form.answers) ? toDraft(drafted) : undefined;
  const { cleared } = form.progress;

  function launch(written: MailDraft): void {
    const result = openDraft(written, opened, labels);
    setOutcome(result);
    if (!result.isOpened || !clearOnSuccess) return;
    // An answer that the URL gives, such as the role, stays only if it is the one that was submitted.
    const kept = Object.entries(form.readFields()).filter(
      ([name, value]) => value === form.initial[name],
    );
    form.setProgress({ cleared: true });
    form.replace(stored.parse(Object.fromEntries(kept)));
  }

  function encryptedDraft(armour?: string): MailDraft | undefined {
    if (!plain || !armour) return undefined;
    return { to, subject: withoutSoftHyphens(encryptedSubject), body: armour, isEncrypted: true };
  }

  const encryption = useEncryption(isTicked(form.answers), plain?.body ?? '', (armour) => {
    const written = encryptedDraft(armour);
    if (!written) focusField(fieldId(form.id, 'encrypt'));
    // After a slow encryption the browser would block the popup. The visitor then uses the draft
    // panel's links.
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

  /** Fills the empty fields of a cleared form with what was submitted. */
  function refill(typed: Typed): Typed {
    const since = Object.entries(typed).filter(([, value]) => value !== '');
    return { ...(drafted ?? typed), ...Object.fromEntries(since) };
  }

  function edit(): void {
    if (!cleared) return;
    form.replace(refill(form.readFields()));
    form.setProgress({ cleared: false });
  }

  // Clearing the form does not outdate its draft, but following a link to another role does.
  const current = cleared && form.isBlank ? refill(form.answers) : form.answers;
  const isOutdated =
    plain !== undefined && JSON.stringify(plain) !== JSON.stringify(toDraft(current));

  return {
    ...form,
    to,
    labels,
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
