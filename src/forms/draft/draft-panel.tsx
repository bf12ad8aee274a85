import IconCopy from '@tabler/icons-react/icons/IconCopy';
import { useId, useState, type ReactNode, type Ref } from 'react';
import { Button, ButtonLink } from '~/components/button';
import { IconButton } from '~/components/icon-button';
import { RunningText } from '~/components/running-text';
import type { FormLabels } from '~/schemas/content/forms';
import text from '~/theme/text.module.css';
import { Printed } from './printed';
import classes from './draft-panel.module.css';
import { mailtoLink, mailtoTarget, webmailLink, type MailDraft } from './links';

const WEBMAILS = ['gmail', 'outlook', 'outlookPersonal'] as const;

type Part = 'to' | 'subject' | 'body';

interface Props {
  draft: MailDraft;
  labels: FormLabels;
  reminder?: string;
  onEdit: () => void;
  /** The form prints the same answers, so the draft is printed only once the form has been cleared. */
  isPrinted?: boolean;
  ref?: Ref<HTMLElement>;
  /** A warning above the draft. */
  children?: ReactNode;
}

function select(element: HTMLElement | null): void {
  if (element instanceof HTMLTextAreaElement) {
    element.focus();
    element.select();
  } else if (element) getSelection()?.selectAllChildren(element);
}

/** The draft itself, and every way to get it into a mail: a page cannot tell whether a link worked. */
export function DraftPanel(props: Props): ReactNode {
  const { draft, reminder, isPrinted, onEdit, ref, children } = props;
  const { draft: labels, encryption } = props.labels;
  const id = useId();
  const [copied, setCopied] = useState<{ part: Part; of: string; status: string }>();
  const mailto = mailtoLink(draft, navigator.userAgent);
  const webmails = WEBMAILS.map((name) => ({ name, ...webmailLink(name, draft) }));
  const [mailbox, domain] = draft.to.split('@');

  function webmailNote(): string {
    if (webmails.every(({ hasBody }) => hasBody)) return labels.webmail;
    const isOnlyOutlook = draft.isEncrypted && webmails.some(({ hasBody }) => hasBody);
    return isOnlyOutlook ? encryption.webmail : `${labels.webmail} ${labels.longWebmail}`;
  }

  async function copyPart(part: Part): Promise<void> {
    try {
      await navigator.clipboard.writeText(draft[part]);
      setCopied({ part, of: draft.body, status: labels.copied });
    } catch {
      select(document.getElementById(id + part));
      setCopied({ part, of: draft.body, status: labels.selected });
    }
  }

  const status = (part: Part) => (
    <p role="status" className={classes.status}>
      {copied?.part === part && copied.of === draft.body ? copied.status : ''}
    </p>
  );

  const header = (part: 'to' | 'subject', label: string, value: ReactNode) => (
    <div>
      <dt>{labels[part]}</dt>
      <dd id={id + part} translate="no">
        {value}
      </dd>
      <dd className={classes.copy} data-screen-only>
        <IconButton label={label} title={label} onClick={() => copyPart(part)} data-stays>
          <IconCopy size={18} aria-hidden />
        </IconButton>
        {status(part)}
      </dd>
    </div>
  );

  return (
    <section
      ref={ref}
      tabIndex={-1}
      aria-labelledby={id}
      className={classes.panel}
      data-screen-only={!isPrinted || undefined}
    >
      <h3 id={id}>{labels.title}</h3>
      <p className={mailto.hasBody ? text.small : classes.notable}>
        <RunningText>{mailto.hasBody ? labels.help : labels.longHelp}</RunningText>
      </p>
      {[draft.isEncrypted && encryption.done, reminder].map(
        (note) =>
          note && (
            <p key={note} className={classes.notable}>
              <RunningText>{note}</RunningText>
            </p>
          ),
      )}
      {children}
      <div className={classes.actions} data-screen-only>
        <Button
          compact
          icon={<IconCopy size={18} aria-hidden />}
          onClick={() => copyPart('body')}
          data-stays
        >
          {labels.copy}
        </Button>
        <ButtonLink
          compact
          variant="outline"
          href={mailto.href}
          target={mailtoTarget(navigator.userAgent)}
        >
          {labels.open}
        </ButtonLink>
        <Button compact variant="outline" onClick={onEdit}>
          {labels.edit}
        </Button>
      </div>
      {status('body')}
      <div className={classes.mail}>
        <dl>
          {header('to', labels.copyTo, [mailbox, <wbr key="joint" />, `@${domain}`])}
          {header('subject', labels.copySubject, draft.subject)}
        </dl>
        <Printed text={draft.body}>
          <textarea
            id={`${id}body`}
            aria-label={labels.body}
            value={draft.body}
            rows={9}
            autoComplete="off"
            translate="no"
            readOnly
          />
        </Printed>
      </div>
      <p className={`${text.small} ${classes.webmail}`} data-screen-only>
        {webmailNote()}
      </p>
      <div className={classes.actions} data-screen-only>
        {webmails.map(({ name, href }) => (
          <ButtonLink
            key={name}
            compact
            variant="outline"
            href={href}
            target="_blank"
            rel="noreferrer"
          >
            {labels[name]}
          </ButtonLink>
        ))}
      </div>
    </section>
  );
}
