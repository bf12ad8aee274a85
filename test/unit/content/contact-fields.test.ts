import { expect, test } from 'vitest';
import { mailHref, telHref } from '../../../src/i18n/addresses';
import {
  email,
  phone,
  siteAddress,
  spellAddress,
} from '../../../src/schemas/content/contact-fields';

test.each([
  ['+45 33 12 45 78', '+45 33 12 45 78'],
  ['(+45) 3312 4578', '+45 3312 4578'],
  ['+(45) 33.12.45.78', '+45 33 12 45 78'],
  ['00 45 33124578', '+45 33124578'],
  ['\u202d+45\u00a033\u201112\u201145\u201178\u202c', '+45 33-12-45-78'],
  ['Tlf.: + 45 33 12 45 78', '+45 33 12 45 78'],
  ['+45 (0) 33 12 45 78', '+45 33 12 45 78'],
])('the phone number %j is shown as %j, and dialled whole', (typed, shown) => {
  expect(phone.parse(typed)).toBe(shown);
  expect(telHref(shown)).toBe('tel:+4533124578');
});

test.each(['33 12 45 78', '+45 33 12 45 78 ext. 2', '+45 33 12 45 7O'])(
  '%j is refused',
  (typed) => {
    expect(phone.safeParse(typed).error.message).toContain('country code');
  },
);

test.each([
  ['post@rødgrød.test', 'post@rødgrød.test', 'post@xn--rdgrd-vuad.test'],
  ['søren@holm.test', 'søren@holm.test', 's%C3%B8ren@holm.test'],
  ['mailto:post@holm.test\u200b', 'post@holm.test', 'post@holm.test'],
  ['Holm ApS <post@holm.test>', 'post@holm.test', 'post@holm.test'],
])('the address %j is shown as %j, and linked as %j', (typed, shown, linked) => {
  expect(email.parse(typed)).toBe(shown);
  expect(mailHref(shown)).toBe(`mailto:${linked}`);
});

test.each(['post@holm,test', 'post holm.test', 'a@holm.test; b@holm.test', 'post@ø.1'])(
  '%j is no e-mail address',
  (typed) => expect(email.safeParse(typed).success).toBe(false),
);

test.each([
  ['https://rødgrød.test/', 'https://xn--rdgrd-vuad.test', 'https://rødgrød.test'],
  ['https://Holm.test/\u200e', 'https://holm.test', 'https://holm.test'],
])('the site at %j is linked as %j, and shown as %j', (typed, url, shownUrl) => {
  expect(spellAddress(siteAddress.parse(typed))).toEqual({ url, shownUrl });
});
