import { describe, expect, test } from 'vitest';
import { buildScope } from '../../../src/forms/quote/catalogue';
import { composeQuote } from '../../../src/forms/quote/compose';
import { quoteSchema, storedQuote } from '../../../src/schemas/forms/quote';
import { BLANKS, catalogue, getErrors, sender, shared, TEMPLATE_LIKE } from './fixtures';

const filled = (answers) =>
  storedQuote.parse({ ...sender, services: ['web', 'review'], ...answers });
const buildSchema = ({ services }) =>
  quoteSchema(buildScope(catalogue, services), shared, 'No service');
const parse = (answers) => buildSchema(filled(answers)).parse(filled(answers));
const errors = (answers) => getErrors(buildSchema(filled(answers)), filled(answers));
const ids = (entries) => entries.map(({ id }) => id);

describe('the scope', () => {
  test('has the services in catalogue order, and a shared question once', () => {
    const { services, questions } = buildScope(catalogue, ['mail', 'web', 'mail']);
    expect(ids(services)).toEqual(['web', 'mail']);
    expect(ids(questions)).toEqual(['apps', 'stage', 'staff', 'languages']);
  });

  test.each([[[]], [['constructor']]])('of %j is empty', (chosen) => {
    expect(buildScope(catalogue, chosen)).toEqual({ services: [], questions: [] });
  });
});

describe('the schema', () => {
  test.each([[[]], [['in-another-language']], ['web']])('%j is no service', (services) => {
    expect(errors({ services })).toEqual({ services: ['No service'] });
  });

  test('damaged answers read as empty, each by itself', () => {
    const damaged = { texts: { apps: ['1'], staff: '2' }, choices: 'x', notes: 3, name: 'Åse' };
    expect(storedQuote.parse(damaged)).toEqual({
      ...storedQuote.parse({}),
      texts: { apps: '', staff: '2' },
      name: 'Åse',
    });
  });

  test.each([undefined, ...BLANKS])('a question may be left as %j', (blank) => {
    expect(parse({ texts: { staff: blank, worry: blank } }).texts).toEqual({
      apps: '',
      staff: '',
      worry: '',
    });
  });

  test.each(['0', '3.400', '3,400', '3 400', 'ca. 75', '5-15', 'a dozen'])(
    'the number %j stays as typed',
    (staff) => {
      expect(parse({ texts: { staff } }).texts.staff).toBe(staff);
    },
  );

  test('a number is one line, and a text may be several', () => {
    expect(parse({ texts: { staff: '5\n6', worry: 'a\nb' } }).texts).toMatchObject({
      staff: '5 6',
      worry: 'a\nb',
    });
  });

  test('answers have the bounds of other fields, while they are asked for', () => {
    const texts = (over) => ({ staff: '1'.repeat(200 + over), worry: 'x'.repeat(20_000 + over) });
    expect(errors({ texts: texts(0) })).toEqual({});
    expect(errors({ texts: texts(1) })).toEqual({
      'texts.staff': ['At most 200'],
      'texts.worry': ['At most 20,000'],
    });
    expect(errors({ services: ['talk'], texts: texts(1) })).toEqual({});
  });
});

describe('the mail', () => {
  const labels = {
    notSure: 'Unsure',
    steps: { services: { title: 'Wanted' }, scope: { title: 'Size' } },
    mail: { subject: 'Price {services}', subjectForMany: 'Price {count} things', notes: 'Also' },
  };
  const compose = (values, locale = 'en-GB') =>
    composeQuote(parse(values), catalogue, labels, shared, locale);
  const FROM = 'From: Åse Holm\nMail: aase@holm.test\nFirm: Left out\nTel: Left out';

  test('lists the sender, services, answers and notes', () => {
    const { body } = compose({
      company: 'Holm A/S',
      phone: '11 22',
      services: ['mail', 'web'],
      texts: { staff: 'ca. 75' },
      choices: { stage: ['0'], languages: ['1', '7', '0'] },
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
    expect(compose({ services: [service], notes, texts: { apps: '9' } }).body).toBe(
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

  test('names the NIS2 measures that the visitor came from', () => {
    expect(compose({ services: ['talk'], measures: ['g'] }).body).toBe(
      `${FROM}\nMeasure g: Hygiene\n\nWanted:\n- Talk`,
    );
  });

  test('lists as the language does', () => {
    expect(compose({ services: ['web', 'review', 'talk'] }, 'da').subject).toBe(
      'Price Web test, Review og Talk',
    );
  });

  test('what the visitor typed is no template', () => {
    const texts = { worry: TEMPLATE_LIKE };
    expect(compose({ services: ['review'], texts, notes: TEMPLATE_LIKE }).body).toContain(
      `you? ${TEMPLATE_LIKE}\n\nAlso:\n${TEMPLATE_LIKE}`,
    );
  });
});
