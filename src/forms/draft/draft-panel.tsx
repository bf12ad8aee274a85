import { Group } from '@mantine/core';
import IconCopy from '@tabler/icons-react/icons/IconCopy';
import { useId, useRef, useState, type ReactNode, type Ref } from 'react';
import { Button, ButtonLink } from '~/components/button';
import type { FormsCopy } from '~/schemas/content/forms';
import text from '~/theme/text.module.css';
import classes from './draft-panel.module.css';
import { mailtoLink, webmailLink, type Draft } from './links';

const WEBMAILS = ['gmail', 'outlook', 'outlookPersonal'] as const;

interface Props {
  draft: Draft;
  copy: FormsCopy['draft'];
  reminder?: string;
  onEdit: () => void;
  ref?: Ref<HTMLElement>;
  /** A warning above the draft. */
  children?: ReactNode;
}

/** The draft itself, and every way to get it into a mail: a page cannot tell whether a link worked. */
export function DraftPanel({ draft, copy, reminder, onEdit, ref, children }: Props): ReactNode {
  const titleId = useId();
  const body = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ draft: Draft; status: string }>();
  const mailto = mailtoLink(draft);
  const webmails = WEBMAILS.map((name) => ({ name, ...webmailLink(name, draft) }));

  async function copyText(): Promise<void> {
    // Whoever copies has no mail app and needs the address too, unless a draft waits for its body.
    const headers = `${copy.to}: ${draft.to}\n${copy.subject}: ${draft.subject}\n\n`;
    try {
      await navigator.clipboard.writeText(mailto.hasBody ? headers + draft.body : draft.body);
      setCopied({ draft, status: copy.copied });
    } catch {
      body.current?.focus();
      body.current?.select();
      setCopied({ draft, status: copy.selected });
    }
  }

  return (
    <section ref={ref} tabIndex={-1} aria-labelledby={titleId} className={classes.panel}>
      <h3 id={titleId}>{copy.title}</h3>
      <p className={mailto.hasBody ? text.small : classes.notable}>
        {mailto.hasBody ? copy.help : copy.longHelp}
      </p>
      {reminder && <p className={classes.notable}>{reminder}</p>}
      {children}
      <div className={classes.mail} translate="no">
        <dl>
          <dt>{copy.to}</dt>
          <dd>{draft.to}</dd>
          <dt>{copy.subject}</dt>
          <dd>{draft.subject}</dd>
        </dl>
        <textarea ref={body} aria-label={copy.body} value={draft.body} rows={9} readOnly />
      </div>
      <Group gap="xs">
        <Button compact icon={<IconCopy size={18} aria-hidden />} onClick={copyText}>
          {copy.copy}
        </Button>
        <ButtonLink compact variant="outline" href={mailto.href} target="_blank">
          {copy.open}
        </ButtonLink>
        <Button compact variant="outline" onClick={onEdit}>
          {copy.edit}
        </Button>
      </Group>
      <p role="status" className={classes.status}>
        {copied?.draft === draft ? copied.status : ''}
      </p>
      <div className={classes.webmail}>
        <Group gap="xs">
          {webmails.map(({ name, href }) => (
            <ButtonLink
              key={name}
              compact
              variant="outline"
              href={href}
              target="_blank"
              rel="noreferrer"
            >
              {copy[name]}
            </ButtonLink>
          ))}
        </Group>
        <p className={text.small}>
          {webmails.every(({ hasBody }) => hasBody)
            ? copy.webmail
            : `${copy.webmail} ${copy.longWebmail}`}
        </p>
      </div>
    </section>
  );
}
