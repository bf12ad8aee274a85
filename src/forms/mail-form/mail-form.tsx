import { useDidUpdate } from '@mantine/hooks';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import type { Path } from 'react-hook-form';
import { RunningText } from '~/components/running-text';
import { mailHref } from '~/i18n/addresses';
import { useHydrated } from '~/router/use-hydrated';
import type { FormsCopy } from '~/schemas/content/forms';
import type { Answers } from '~/schemas/forms/stored';
import text from '~/theme/text.module.css';
import { EarlyAnswers } from '../answers/early-answers';
import { Caution } from '../fields/caution';
import { DoubleClickGuard } from './double-click-guard';
import { DraftPanel } from '../draft/draft-panel';
import { loadNotices, useNotices } from '../draft/lazy-notices';
import { Eraser } from '../answers/eraser';
import { ErrorSummary } from '../fields/error-summary';
import { fieldId, focusField, getMessage } from '../fields/field-state';
import classes from './mail-form.module.css';
import type { MailFormState } from './use-mail-form';

interface Props<Typed extends Answers> {
  mail: MailFormState<Typed>;
  label: string;
  /** The names of the fields, in the order of the page. */
  fields: readonly NoInfer<Path<Typed>>[];
  /** Stands in the draft panel. */
  reminder?: string;
  erasing?: FormsCopy['erasing'];
  /** Replaces opening the draft, when these fields are valid. */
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
  erasing = mail.copy.erasing,
  onValid = mail.open,
  onEdit = () => focusField(fieldId(mail.id, fields[0] ?? '')),
  children,
}: Props<Typed>): ReactNode {
  const { id, to, copy, draft, submitting, outcome } = mail;
  const { Notices } = useNotices();
  const hydrated = useHydrated();
  const panel = useRef<HTMLElement>(null);
  const submitter = useRef<Element>(null);
  const [hasSubmitted, setHasSubmitted] = useState(false);
  const [refusals, setRefusals] = useState(0);

  useDidUpdate(() => {
    // A click on the disabled button leaves the focus on something around the form.
    const focused = document.activeElement;
    const hasMovedOn = focused !== submitter.current && !focused?.contains(panel.current);
    if (submitting || hasMovedOn) return;
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView();
  }, [submitting]);

  const errors = fields.flatMap((name) => {
    const message = getMessage(mail.errors, name);
    return message ? { id: fieldId(id, name), message } : [];
  });
  // The notice that a draft has opened must not stand beside an error, or outlast an erasure.
  const isOvertaken = errors.length > 0 || mail.undo !== undefined;
  useDidUpdate(() => {
    if (isOvertaken) mail.dismiss();
  }, [isOvertaken]);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (submitting) return;
    submitter.current = document.activeElement;
    void loadNotices();
    setHasSubmitted(true);
    mail.dismiss();
    // Only promises lie between the click and the draft, so the browser counts it as the user's.
    const found = await mail.validate();
    if (fields.some((name) => getMessage(found, name))) setRefusals((count) => count + 1);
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
        <ErrorSummary title={copy.errorsTitle} errors={errors} refusals={refusals} />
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
            <RunningText>{copy.needsScripts}</RunningText>
          </noscript>
          {children}
          {!hasSubmitted && (
            <div role="alert" className={classes.tooEarly} data-needs-scripts>
              <input hidden />
              <Caution>{copy.tooEarly}</Caution>
            </div>
          )}
          <div className={classes.foot} data-screen-only>
            <p className={text.small}>
              <span>
                <RunningText>{`${copy.withoutScripts} `}</RunningText>
              </span>
              <a href={mailHref(to)}>{to}</a>
            </p>
            <Eraser form={mail} copy={erasing} />
          </div>
        </form>
        {draft && (
          <DraftPanel ref={panel} draft={draft} copy={copy} reminder={reminder} onEdit={edit}>
            {outcome && !Notices && (
              <p role="alert">
                <strong>{outcome.title}</strong>
                <br />
                <RunningText>{outcome.message}</RunningText>
              </p>
            )}
            <div aria-live="polite">
              {mail.isOutdated && <Caution>{copy.draft.outdated}</Caution>}
            </div>
          </DraftPanel>
        )}
      </DoubleClickGuard>
      {hydrated && Notices && <Notices outcome={outcome} closeLabel={copy.closeNotice} />}
    </>
  );
}
