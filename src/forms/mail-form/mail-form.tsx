import { useDidUpdate } from '@mantine/hooks';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import type { Path } from 'react-hook-form';
import { RunningText } from '~/components/running-text';
import { mailHref } from '~/i18n/addresses';
import { useHydrated } from '~/router/use-hydrated';
import type { FormLabels } from '~/schemas/content/forms';
import type { Answers } from '~/schemas/forms/stored';
import text from '~/theme/text.module.css';
import { EarlyAnswers } from '../answers/early-answers';
import { Caution } from '../fields/caution';
import { DoubleClickGuard } from './double-click-guard';
import { DraftPanel } from '../draft/draft-panel';
import { loadNotices, useNotices } from '../draft/lazy-notices';
import { Eraser } from '../answers/eraser';
import { ErrorSummary } from '../fields/error-summary';
import { fieldId, focusField, getErrorMessage } from '../fields/field-state';
import classes from './mail-form.module.css';
import type { MailFormState } from './use-mail-form';

interface Props<Typed extends Answers> {
  mail: MailFormState<Typed>;
  label: string;
  /** The names of the fields, in the order of the page. */
  fields: readonly NoInfer<Path<Typed>>[];
  /** An extra note in the draft panel, such as "Attach your CV". */
  reminder?: string;
  erasing?: FormLabels['erasing'];
  /**
   * Called on a valid submit, in place of opening the draft. The quote form uses it to go to the
   * next step.
   */
  onValid?: () => void;
  onEdit?: () => void;
  children: ReactNode;
}

/** The error summary, the fields, the plain address for when scripts fail, and the draft. */
export function MailForm<Typed extends Answers>({
  mail,
  label,
  fields,
  reminder,
  erasing = mail.labels.erasing,
  onValid = mail.open,
  onEdit = () => focusField(fieldId(mail.id, fields[0] ?? '')),
  children,
}: Props<Typed>): ReactNode {
  const { id, to, labels, draft, submitting, outcome } = mail;
  const { Notices } = useNotices();
  const hydrated = useHydrated();
  const panel = useRef<HTMLElement>(null);
  const submitter = useRef<Element>(null);
  const [hasSubmitted, setHasSubmitted] = useState(false);
  const [failedSubmits, setFailedSubmits] = useState(0);

  useDidUpdate(() => {
    // Focus the draft once it is ready, unless the visitor has moved to another control. A click on
    // the disabled submit button focuses an ancestor, which does not count as moving.
    const focused = document.activeElement;
    const hasMovedOn = focused !== submitter.current && !focused?.contains(panel.current);
    if (submitting || hasMovedOn) return;
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView();
  }, [submitting]);

  const errors = fields.flatMap((name) => {
    const message = getErrorMessage(mail.errors, name);
    return message ? { id: fieldId(id, name), message } : [];
  });
  // Dismiss the "draft opened" notification when an error appears or the form is erased.
  const isNoticeStale = errors.length > 0 || mail.undo !== undefined;
  useDidUpdate(() => {
    if (isNoticeStale) mail.dismiss();
  }, [isNoticeStale]);
  // Ticking or unticking Encrypt hides the draft that the notification is about.
  useDidUpdate(mail.dismiss, [mail.encryption.isTicked]);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (submitting) return;
    submitter.current = document.activeElement;
    void loadNotices();
    setHasSubmitted(true);
    mail.dismiss();
    // Await nothing slow here: browsers open a `mailto:` link only shortly after the user's click.
    const found = await mail.validate();
    if (fields.some((name) => getErrorMessage(found, name))) setFailedSubmits((count) => count + 1);
    else onValid();
  }

  function edit(): void {
    mail.edit();
    onEdit();
  }

  return (
    <>
      <EarlyAnswers of={mail} />
      <DoubleClickGuard>
        <ErrorSummary title={labels.errorsTitle} errors={errors} failedSubmits={failedSubmits} />
        {/* Before scripts arrive, method="dialog" keeps the answers out of the address bar. */}
        <form
          id={id}
          aria-label={label}
          method="dialog"
          noValidate={hydrated}
          onFocus={loadNotices}
          onSubmit={submit}
          className={classes.form}
        >
          <noscript>
            <RunningText>{labels.needsScripts}</RunningText>
          </noscript>
          {children}
          {!hasSubmitted && (
            <div role="alert" className={classes.tooEarly} data-needs-scripts>
              <input hidden />
              <Caution>{labels.tooEarly}</Caution>
            </div>
          )}
          <div className={classes.foot} data-screen-only>
            <p className={text.small}>
              <span>
                <RunningText>{`${labels.withoutScripts} `}</RunningText>
              </span>
              <a href={mailHref(to)}>{to}</a>
            </p>
            <Eraser form={mail} labels={erasing} />
          </div>
        </form>
        {draft && (
          <DraftPanel
            ref={panel}
            draft={draft}
            labels={labels}
            reminder={reminder}
            isPrinted={mail.progress.cleared}
            onEdit={edit}
          >
            {outcome && !Notices && (
              <p role="alert">
                <strong>{outcome.title}</strong>
                <br />
                <RunningText>{outcome.message}</RunningText>
              </p>
            )}
            <div aria-live="polite">
              {mail.isOutdated && <Caution>{labels.draft.outdated}</Caution>}
            </div>
          </DraftPanel>
        )}
      </DoubleClickGuard>
      {hydrated && Notices && <Notices outcome={outcome} closeLabel={labels.closeNotice} />}
    </>
  );
}
