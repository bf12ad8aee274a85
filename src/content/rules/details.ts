import { parsePhoneNumberFromString, validatePhoneNumberLength } from 'libphonenumber-js/max';
import { parse } from 'tldts';
import { telHref } from '../../i18n/addresses.ts';
import { email, phone, webAddress } from '../../schemas/content/contact-fields.ts';
import { defineProblem, type Problem } from '../findings.ts';
import type { TextValue } from '../validate/texts.ts';
import { findLeftovers } from './leftovers.ts';
import { forEachText } from './rule.ts';

// With a digit gone from +45, the rest can be a short number in Germany. So a number with fewer
// digits than a Danish one is trusted only in the Faroes and Greenland.
const TOO_SHORT = /^\+(?!29[89]\d{6}$)\d{0,9}$/;

function explainUndiallable(dialled: string): string | undefined {
  const length = TOO_SHORT.test(dialled) ? 'TOO_SHORT' : validatePhoneNumberLength(dialled);
  if (length === 'TOO_SHORT') return 'a digit is missing, or the country code is';
  if (length === 'TOO_LONG') return 'it has a digit too many';
  const parsed = parsePhoneNumberFromString(dialled);
  // The library forgives a 0 after the country code, where a telephone does not.
  return parsed?.isValid() && parsed.number === dialled ? undefined : 'there is no such number';
}

function checkPhone(number: string): string | undefined {
  const cause = explainUndiallable(telHref(number).slice('tel:'.length));
  return cause && `${number} cannot be called: ${cause}. A Danish number is +45 and eight digits.`;
}

function checkDomain(domain: string): string | undefined {
  const parsed = parse(domain);
  // These two endings are set aside for trials and examples.
  const hasEnding = parsed.isIcann || /\.(test|example)$/i.test(domain);
  return hasEnding && parsed.domain && /^[\p{L}\p{M}\d-]+(\.[\p{L}\p{M}\d-]+)+$/u.test(domain)
    ? undefined
    : `"${domain}" is not a domain, such as company.dk. Check its dots and its ending.`;
}

const CVR_WEIGHTS = [2, 7, 6, 5, 4, 3, 2, 1];

function checkCvr(cvr: string): string | undefined {
  const digits = cvr.replace(/\D/g, '');
  if (digits.length !== 8) return `A CVR number has eight digits, and this has ${digits.length}.`;
  const sum = CVR_WEIGHTS.reduce((total, weight, at) => total + weight * Number(digits[at]), 0);
  return sum % 11 === 0
    ? undefined
    : 'A digit of this CVR number is wrong, since its check digit does not fit. Look it up at cvr.dk.';
}

const mistypedDetail = defineProblem<{ advice: string }>('mistyped-detail', ({ advice }) => advice);

function findMistake(text: string, verifyAs: TextValue['verifyAs']): string | undefined {
  if (verifyAs === 'cvr') return checkCvr(text);

  const number = (verifyAs === 'phone' || /^tel:/i.test(text)) && phone.safeParse(text).data;
  if (number) return checkPhone(number);

  const mailbox =
    (verifyAs === 'email' || /^mailto:[^{]+$/i.test(text)) &&
    email.safeParse(text.replace(/\?.*/, '')).data;
  if (mailbox) return checkDomain(mailbox.replace(/.*@/, ''));

  const address = verifyAs === 'webAddress' && webAddress.safeParse(text).data;
  return address ? checkDomain(new URL(address).hostname) : undefined;
}

/** A phone number, an address or a CVR number that has the right shape, but cannot be right. */
export function verifyDetail(field: Pick<TextValue, 'text' | 'verifyAs'>): Problem | undefined {
  const advice = findMistake(field.text, field.verifyAs);
  return advice ? mistypedDetail({ advice }) : undefined;
}

export const details = forEachText('blocker', (field) => {
  const problem = verifyDetail(field);
  // A value of the sample has a finding of its own.
  return problem && findLeftovers(field).length === 0 ? problem : undefined;
});
