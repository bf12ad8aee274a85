import { describe, expect, test } from 'vitest';
import { scopeOf } from '../../../src/forms/quote/catalogue';
import { composeQuote } from '../../../src/forms/quote/compose';
import { quoteSchemas } from '../../../src/schemas/forms/quote';
import { BLANKS, catalogue, errorsOf, sender, shared, TEMPLATE_LIKE } from './fixtures';

const schemas = quoteSchemas(catalogue.questions, shared, 'No service');
const answersOf = (answers) => schemas.scope.parse({ answers }).answers;
const ids = (entries) => entries.map(({ id }) => id);

describe('the scope', () => {
  test('has the services in catalogue order, and a shared question once', () => {
    const { services, questions } = scopeOf(catalogue, ['mail', 'web', 'mail']);
    expect(ids(services)).toEqual(['web', 'mail']);
    expect(ids(questions)).toEqual(['apps', 'stage', 'staff', 'languages']);
  });

  test.each([[undefined], [false], [[]], [['constructor']]])('of %j is empty', (chosen) => {
    expect(scopeOf(catalogue, chosen)).toEqual({ services: [], questions: [] });
  });
});

describe('the schemas', () => {
  test.each([[undefined], [null], [false], [[]]])('%j is no service', (services) => {
    expect(errorsOf(schemas.services, { services })).toEqual({ services: ['No service'] });
  });

  test('a lone tick box, which gives its value bare, is a list of one', () => {
    expect(schemas.services.parse({ services: 'web' })).toEqual({ services: ['web'] });
  });

  test('each step checks its own fields, and the last checks all', () => {
    const values = { ...sender, services: [], notes: 'x'.repeat(20_001), name: '', email: 'x' };
    const faults = (step) => errorsOf(schemas[step], values);
    expect(faults('services')).toEqual({ services: ['No service'] });
    expect(faults('scope')).toEqual({ notes: ['At most 20,000'] });
    expect(faults('contact')).toEqual({ name: ['No name'], email: ['Bad email'] });
    expect(faults('check')).toEqual({
      ...faults('services'),
      ...faults('scope'),
      ...faults('contact'),
    });
  });

  test('every question may be skipped', () => {
    const skipped = { staff: [], apps: [], stage: [], languages: [], worry: [] };
    expect(schemas.scope.parse({})).toEqual({ answers: skipped, notes: '' });
    for (const blank of BLANKS) {
      expect(answersOf({ staff: blank, worry: blank, stage: null, languages: false })).toEqual(
        skipped,
      );
    }
  });

  test.each(['0', '3.400', '3,400', '3 400', 'ca. 75', '5-15', 'a dozen'])(
    'the number %j stays as typed',
    (staff) => {
      expect(answersOf({ staff }).staff).toEqual([staff]);
    },
  );

  test('a number is one line, and a text may be several', () => {
    expect(answersOf({ staff: '5\n6', worry: 'a\nb' })).toMatchObject({
      staff: ['5 6'],
      worry: ['a\nb'],
    });
  });

  test('answers have the bounds of other fields', () => {
    const errors = (over) =>
      errorsOf(schemas.scope, {
        answers: { staff: '1'.repeat(200 + over), worry: 'x'.repeat(20_000 + over) },
      });
    expect(errors(0)).toEqual({});
    expect(errors(1)).toEqual({
      'answers.staff': ['At most 200'],
      'answers.worry': ['At most 20,000'],
    });
  });
});

describe('the mail', () => {
  const copy = {
    notSure: 'Unsure',
    steps: { services: { title: 'Wanted' }, scope: { title: 'Size' } },
    mail: { subject: 'Price {services}', subjectForMany: 'Price {count} things', notes: 'Also' },
  };
  const compose = (values) =>
    composeQuote(schemas.check.parse({ ...sender, ...values }), catalogue, copy, shared);
  const FROM = 'From: Åse Holm\nMail: aase@holm.test\nFirm: Left out\nTel: Left out';

  test('lists the sender, services, answers and notes', () => {
    const { body } = compose({
      company: 'Holm A/S',
      phone: '11 22',
      services: ['mail', 'web'],
      answers: { staff: 'ca. 75', stage: 'Live', languages: ['Danish', 'Faroese'] },
      notes: 'Before May.\nNot Fridays.',
    });
    expect(body).toBe(`From: Åse Holm
Mail: aase@holm.test
Firm: Holm A/S
Tel: 11 22

Wanted:
- Web test
- Mail test

Size:
- How many apps? Unsure
- Which stage? Live
- How many staff? ca. 75
- Which languages? Danish, Faroese

Also:
Before May.
Not Fridays.`);
  });

  test.each([
    ['talk', '', '- Talk'],
    ['talk', 'Soon', '- Talk\n\nAlso:\nSoon'],
    ['review', '', '- Review\n\nSize:\n- What worries you? Unsure'],
  ])('%s with the notes %j has no empty part, nor answers of others', (service, notes, rest) => {
    expect(compose({ services: [service], notes, answers: { apps: '9' } }).body).toBe(
      `${FROM}\n\nWanted:\n${rest}`,
    );
  });

  test.each([
    [['talk'], 'Price Talk'],
    [['talk', 'web', 'review'], 'Price Web test, Review, Talk'],
    [['talk', 'web', 'review', 'mail'], 'Price 4 things'],
  ])('%j has the subject "%s"', (services, subject) => {
    expect(compose({ services }).subject).toBe(subject);
  });

  test('what the visitor typed is no template', () => {
    const answers = { worry: TEMPLATE_LIKE };
    expect(compose({ services: ['review'], answers, notes: TEMPLATE_LIKE }).body).toContain(
      `you? ${TEMPLATE_LIKE}\n\nAlso:\n${TEMPLATE_LIKE}`,
    );
  });
});
