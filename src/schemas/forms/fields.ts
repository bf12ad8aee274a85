import punycode from 'punycode/punycode.js';
import * as z from 'zod/mini';
import { DEFAULT_LANGUAGE } from '../../i18n/languages.ts';
import type { FormLabels } from '../content/forms.ts';

const LINE_LIMIT = 200;
const TEXT_LIMIT = 20_000;

/** Matches only spaces and zero-width characters, which pasted text often has. */
const BLANK = /^[\s\p{Cf}]*$/u;

export type FieldMessages = Pick<FormLabels, 'tooLong' | 'sender'> & { locale?: string };

export const withoutInvisibles = (value: string): string => value.replace(/\p{Cf}/gu, '');

/** A line break in a one-line field would add a false line to the mail. */
export const asOneLine = (value: string): string =>
  value.replace(/[\n\v\f\r\u0085\u2028\u2029]+/g, ' ');

function limitLength(limit: number, messages: FieldMessages, tidy: (value: string) => string) {
  const { tooLong, locale = DEFAULT_LANGUAGE } = messages;
  const message = tooLong.replace('{limit}', limit.toLocaleString(locale));
  return z.string().check(
    z.overwrite((value) => (BLANK.test(tidy(value)) ? '' : tidy(value).trim())),
    z.refine((value) => [...value].length <= limit, { message, abort: true }),
  );
}

export const line = (messages: FieldMessages, limit = LINE_LIMIT) =>
  limitLength(limit, messages, asOneLine);

export const longText = (messages: FieldMessages) => limitLength(TEXT_LIMIT, messages, String);

export const required = (message: string) =>
  z.refine<string>((value) => value !== '', { message, abort: true });

// Zod's presets refuse either Danish letters or the punctuation that real addresses hold.
const ATOM = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '[\\p{L}\\p{M}\\p{N}]+(-+[\\p{L}\\p{M}\\p{N}]+)*';
const EMAIL = new RegExp(`^${ATOM}(\\.${ATOM})*@${LABEL}(\\.${LABEL})+$`, 'u');

/** Chromium hands the page `xn--blbr-roah` for the `blåbær` that its email field shows. */
function decodePunycode(address: string): string {
  try {
    const decoded = punycode.toUnicode(address);
    return EMAIL.test(address) && EMAIL.test(decoded) ? decoded : address;
  } catch {
    return address;
  }
}

/** Who is writing: the fields that the contact and quote forms share. */
export function senderFields(messages: FieldMessages) {
  const { nameRequired, emailRequired, emailInvalid } = messages.sender;
  return {
    name: line(messages).check(required(nameRequired)),
    email: line(messages).check(
      z.overwrite((value) => decodePunycode(withoutInvisibles(value).trim())),
      required(emailRequired),
      z.regex(EMAIL, emailInvalid),
    ),
    company: line(messages),
    phone: line(messages),
  };
}

export type Sender = z.infer<z.ZodMiniObject<ReturnType<typeof senderFields>>>;
