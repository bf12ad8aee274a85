import { useDidUpdate } from '@mantine/hooks';
import { createContext, use, useRef, type ReactNode, type SubmitEvent } from 'react';
import { mailHref } from '~/i18n/addresses';
import { useHydrated } from '~/loading/use-hydrated';
import text from '~/theme/text.module.css';
import { DraftPanel } from './draft/draft-panel';
import { Notices } from './draft/notices';
import { ErrorSummary } from './error-summary';
import classes from './mail-form.module.css';
import { OutdatedDraft } from './outdated-draft';
import type { MailFormState } from './use-mail-form';

const MailFormContext = createContext<MailFormState | null>(null);

export function useMailFormContext(): MailFormState {
  const mail = use(MailFormContext);
  if (!mail) throw new Error('A field belongs inside a MailForm');
  return mail;
}

interface Props {
  mail: MailFormState;
  label: string;
  /** The names of the fields, in the order of the page. */
  fields: readonly string[];
  /** Stands in the draft panel. */
  reminder?: string;
  /** Replaces opening the draft, for a step that is not the last. */
  onValid?: () => void;
  onEdit?: () => void;
  children: ReactNode;
}

/** The error summary, the fields, the plain address for when scripts fail, and the draft. */
export function MailForm({
  mail,
  label,
  fields,
  reminder,
  onValid,
  onEdit,
  children,
}: Props): ReactNode {
  const { id, to, copy, form, draft, submitting } = mail;
  const hydrated = useHydrated();
  const panel = useRef<HTMLElement>(null);
  const submitter = useRef<Element>(null);

  // Not sooner: the page scrolls, and the second half of a double click would hit the panel.
  useDidUpdate(() => {
    // A click on the disabled button leaves the focus on something around the form.
    const focused = document.activeElement;
    const hasMovedOn = focused !== submitter.current && !focused?.contains(panel.current);
    if (!submitting && !hasMovedOn) panel.current?.focus();
  }, [submitting]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    submitter.current = document.activeElement;
    void mail.submit(onValid);
  }

  function edit(): void {
    mail.edit();
    if (onEdit) onEdit();
    else form.setFocus(fields[0] ?? '');
  }

  return (
    <MailFormContext value={mail}>
      <ErrorSummary mail={mail} fields={fields} />
      {/* Before scripts arrive, method="dialog" keeps the answers out of the address bar. */}
      <form
        id={id}
        aria-label={label}
        method="dialog"
        noValidate={hydrated}
        onSubmit={submit}
        className={classes.form}
      >
        <noscript>{copy.needsScripts}</noscript>
        {children}
        <p className={text.small}>
          <span>{`${copy.withoutScripts} `}</span>
          <a href={mailHref(to)}>{to}</a>
        </p>
      </form>
      {draft && (
        <DraftPanel ref={panel} draft={draft} copy={copy.draft} reminder={reminder} onEdit={edit}>
          <OutdatedDraft mail={mail} fields={fields} />
        </DraftPanel>
      )}
      {hydrated && <Notices />}
    </MailFormContext>
  );
}
