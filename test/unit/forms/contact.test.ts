import { describe, expect, test } from 'vitest';
import { composeContact } from '../../../src/forms/contact/compose';
import { contactSchema } from '../../../src/schemas/forms/contact';
import { BLANKS, getErrors, measures, sender, shared, TEMPLATE_LIKE } from './fixtures';

const schema = contactSchema(shared, 'No message');
const valid = {
  ...sender,
  service: 'general',
  message: 'Hello',
  serviceId: '',
  topic: '',
  measures: [],
  encrypt: [],
};
const parse = (values) => schema.parse({ ...valid, ...values });
const errors = (values) => getErrors(schema, { ...valid, ...values });

describe('the schema', () => {
  test.each(BLANKS)('%j counts as empty', (blank) => {
    expect(errors({ name: blank, email: blank, message: blank })).toEqual({
      name: ['No name'],
      email: ['No email'],
      message: ['No message'],
    });
    expect(parse({ company: blank, phone: blank })).toEqual(valid);
  });

  test.each([
    'bo@lund.test',
    'B.O.Lund@Mail.Lund.TEST',
    'bo+offers@lund.test',
    "d'arcy@lund.test",
    'q&a=100%@lund.test',
    'søren@lund.test',
    'bo@rødgrød.test',
    'bo@xn--0.test',
    'bo@xn--a.test',
    'xn--rdgrd-vuad@lund.test',
    'bo@7-lund.test',
    '测试@例子.test',
  ])('accepts the address %s', (email) => {
    expect(parse({ email }).email).toBe(email);
  });

  test('gives back the Danish letters of a domain that the browser has encoded', () => {
    expect(parse({ email: 'bo@post.xn--rdgrd-vuad.test' }).email).toBe('bo@post.rødgrød.test');
  });

  test('writes a limit as the language does', () => {
    const danish = contactSchema({ ...shared, locale: 'da' }, '');
    expect(getErrors(danish, { ...valid, message: 'x'.repeat(20_001) })).toEqual({
      message: ['At most 20.000'],
    });
  });

  test('drops what a paste brings along with an address', () => {
    expect(parse({ email: '\u200E \tbo@lund\u200B.test\n' }).email).toBe('bo@lund.test');
  });

  test.each([
    'bo',
    'bo@',
    '@lund.test',
    'bo@lund',
    'bo@lund.',
    'bo@lund..test',
    'bo@lund;test',
    'bo@-lund.test',
    'bo@lund-.test',
    '.bo@lund.test',
    'bo..lund@lund.test',
    'bo lund@lund.test',
    'bo@home@lund.test',
    'bo@home.test@lund.test',
    'Bo <bo@lund.test>',
    'mailto:bo@lund.test',
    'bo@lund.test, ida@lund.test',
    'bo@lund.test\nBcc: ida@lund.test',
  ])('refuses the address %j', (email) => {
    expect(errors({ email })).toEqual({ email: ['Bad email'] });
  });

  test.each([
    ['name', 200, 'At most 200'],
    ['email', 200, 'At most 200'],
    ['company', 200, 'At most 200'],
    ['phone', 200, 'At most 200'],
    ['message', 20_000, 'At most 20,000'],
  ])('%s holds %i characters, and says so past them', (field, limit, message) => {
    const full = '@lund.test'.padStart(limit, 'ø');
    expect(parse({ [field]: ` ${full} ` })[field]).toBe(full);
    expect(errors({ [field]: `ø${full}` })).toEqual({ [field]: [message] });
  });

  test('counts an emoji as one character', () => {
    expect(errors({ name: '🔒'.repeat(200) })).toEqual({});
  });

  test.each(['\n', '\r', '\r\n\r\n', '\v', '\f', '\u0085', '\u2028', '\u2029'])(
    'turns the line break %j in a one-line field into a space',
    (lineBreak) => {
      const typed = `one${lineBreak}two`;
      expect(parse({ name: typed, company: typed, phone: typed })).toMatchObject({
        name: 'one two',
        company: 'one two',
        phone: 'one two',
      });
    },
  );

  test('keeps the lines and joined emoji of a message', () => {
    const message = 'One\n\n  two 👩‍💻';
    expect(parse({ message: `\n${message}\n` }).message).toBe(message);
  });

  test('reads a service that is no option as the general one', () => {
    expect(parse({ service: 'catering' }).service).toBe('general');
  });
});

describe('the mail', () => {
  const labels = {
    message: 'Text',
    mail: { subject: 'About {service}', service: 'Interest', samples: 'Send {service} samples.' },
    options: {
      general: 'A question',
      offensive: 'Attack',
      training: 'Teach & learn',
      incident: 'Rescue',
      mdr: 'Watch',
    },
  };
  const services = [
    { id: 'night', title: 'Night shift', inquiry: 'mdr' },
    { id: 'rescue', title: 'Rescue', inquiry: 'incident' },
    { id: 'own', title: 'Our own', inquiry: 'general' },
  ];
  const compose = (values) => composeContact(parse(values), { services, measures }, labels, shared);

  test.each([
    [{ service: 'mdr', serviceId: 'night' }, 'Watch (Night shift)'],
    [{ service: 'general', serviceId: 'own' }, 'A question (Our own)'],
    [{ service: 'incident', serviceId: 'rescue' }, 'Rescue'],
    [
      { service: 'mdr', serviceId: 'night', topic: 'samples' },
      'Watch (Night shift)\nSend Night shift samples.',
    ],
    [{ service: 'incident', serviceId: 'night', topic: 'samples' }, 'Rescue'],
    [{ service: 'mdr', serviceId: 'gone' }, 'Watch'],
    [{ measures: ['g', 'z', 'b'] }, 'A question\nMeasure b: Handling\nMeasure g: Hygiene'],
  ])('what links have named, %j, stands outside the message', (linked, lines) => {
    expect(compose(linked).body.split('Interest: ')[1]).toBe(`${lines}\n\nText:\nHello`);
  });

  test.each([
    ['general', 'A question', 'A question'],
    ['offensive', 'About Attack', 'Attack'],
    ['training', 'About Teach & learn', 'Teach & learn'],
    ['incident', 'About Rescue', 'Rescue'],
    ['mdr', 'About Watch', 'Watch'],
  ])('the option %s has the subject "%s"', (service, subject, interest) => {
    const mail = compose({ service });
    expect(mail.subject).toBe(subject);
    expect(mail.body).toContain(`\nInterest: ${interest}\n`);
  });

  test.each([
    ['', '', 'Firm: Left out\nTel: Left out'],
    ['Holm A/S', '', 'Firm: Holm A/S\nTel: Left out'],
    ['', '0', 'Firm: Left out\nTel: 0'],
    ['Holm A/S', '+45 11', 'Firm: Holm A/S\nTel: +45 11'],
  ])('with the company %j and the phone %j', (company, phone, lines) => {
    expect(compose({ company, phone }).body).toBe(
      `From: Åse Holm\nMail: aase@holm.test\n${lines}\nInterest: A question\n\nText:\nHello`,
    );
  });

  test('what the visitor typed is no template', () => {
    const lines = compose({ name: TEMPLATE_LIKE, message: TEMPLATE_LIKE }).body.split('\n');
    expect([lines[0], lines.at(-1)]).toEqual([`From: ${TEMPLATE_LIKE}`, TEMPLATE_LIKE]);
  });
});
