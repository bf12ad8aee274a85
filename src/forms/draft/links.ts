import { mailHref } from '~/i18n/addresses';
import { asOneLine } from '~/schemas/forms/fields';

/** What a form's composer writes. */
export interface Mail {
  subject: string;
  body: string;
}

export interface MailDraft extends Mail {
  to: string;
  /** The body is OpenPGP armour. */
  isEncrypted?: boolean;
}

interface DraftLink {
  href: string;
  /** False when the body was too long for the link, and has to be pasted. It is never cut. */
  hasBody: boolean;
}

/** Chrome on Windows ignores a `mailto:` link of more than 2,046 characters. */
const WINDOWS_LIMIT = 2000;
const MAILTO_LIMIT = 30_000;
const WEBMAIL_LIMIT = 4000;

const WEBMAIL = {
  gmail: { address: 'https://mail.google.com/mail/?view=cm&fs=1&', subjectKey: 'su' },
  outlook: { address: 'https://outlook.office.com/mail/deeplink/compose?', subjectKey: 'subject' },
  outlookPersonal: {
    address: 'https://outlook.live.com/mail/0/deeplink/compose?',
    subjectKey: 'subject',
  },
};

type Webmail = keyof typeof WEBMAIL;

/** RFC 6068: a space is %20 and a line break is CRLF. Half an emoji would make the encoder throw. */
function encode(value: string): string {
  return encodeURIComponent(
    value.replace(/\p{Surrogate}/gu, '\uFFFD').replace(/\r\n?|\n/g, '\r\n'),
  );
}

function withBody(start: string, body: string, limit: number): DraftLink {
  const whole = body ? `${start}&body=${encode(body)}` : start;
  return whole.length <= limit ? { href: whole, hasBody: true } : { href: start, hasBody: false };
}

/** An unknown system gets the limit of Windows. An iPhone calls itself a Mac, and Android Linux. */
export function mailtoLink({ to, subject, body }: MailDraft, userAgent = ''): DraftLink {
  const limit = /Mac OS X|Linux|Android/.test(userAgent) ? MAILTO_LIMIT : WINDOWS_LIMIT;
  return withBody(`${mailHref(to)}?subject=${encode(asOneLine(subject))}`, body, limit);
}

/**
 * Apple's browsers block a `mailto:` link in a new window, or leave a blank tab. In the same tab
 * they keep the page.
 */
export const mailtoTarget = (userAgent: string): '_self' | '_blank' =>
  userAgent.includes('Mac OS X') ? '_self' : '_blank';

export function webmailLink(service: Webmail, draft: MailDraft): DraftLink {
  const { to, subject, body, isEncrypted } = draft;
  const { address, subjectKey } = WEBMAIL[service];
  const start = `${address}to=${encode(to)}&${subjectKey}=${encode(asOneLine(subject))}`;
  // If the visitor must sign in, Outlook turns spaces into +, which would break the armour.
  const isSafe = !isEncrypted || service === 'gmail';
  return withBody(start, body, isSafe ? WEBMAIL_LIMIT : 0);
}
