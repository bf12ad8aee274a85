import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { composeApplication } from '../../../src/forms/careers/compose';
import { careersSchema } from '../../../src/schemas/forms/careers';
import { tidyLinkedin } from '../../../src/schemas/forms/linkedin';
import { BLANKS, getErrors, shared, TEMPLATE_LIKE } from './fixtures';

const PROFILES = 'https://www.linkedin.com/in/';

const schema = careersSchema(shared, {
  fullName: 'No name',
  linkedinProfile: 'No profile',
  linkedinInvalid: 'Bad profile',
  phone: 'No phone',
  shortBio: 'No bio',
});
const valid = {
  fullName: 'Ida Berg',
  linkedinProfile: `${PROFILES}ida-berg`,
  phone: 'evenings on 11 22',
  shortBio: 'Tester.\nTeacher.',
  role: '',
};
const parse = (values) => schema.parse({ ...valid, ...values });
const errors = (values) => getErrors(schema, { ...valid, ...values });

describe('the schema', () => {
  test('takes a phone number in any form', () => {
    expect(parse({})).toEqual(valid);
  });

  test.each([
    ['fullName', 'No name'],
    ['linkedinProfile', 'No profile'],
    ['phone', 'No phone'],
    ['shortBio', 'No bio'],
  ])('requires %s', (field, message) => {
    for (const blank of BLANKS) expect(errors({ [field]: blank })).toEqual({ [field]: [message] });
  });

  test.each([
    ['fullName', 200, 'At most 200'],
    ['linkedinProfile', 2000, 'At most 2,000'],
    ['phone', 200, 'At most 200'],
    ['shortBio', 20_000, 'At most 20,000'],
  ])('%s holds %i characters, and says so past them', (field, limit, message) => {
    const full = `${PROFILES}ida?trk=`.padEnd(limit, 'x');
    expect(errors({ [field]: full })).toEqual({});
    expect(errors({ [field]: `${full}x` })).toEqual({ [field]: [message] });
  });

  test('keeps the name and the phone number on one line', () => {
    expect(parse({ fullName: 'Ida\r\nBerg', phone: 'evenings\non 11 22' })).toEqual(valid);
  });
});

describe('a LinkedIn address', () => {
  test.each([
    ['http://www.linkedin.com/in/ida-7/', 'ida-7'],
    ['www.linkedin.com/in/ida', 'ida'],
    ['linkedin.com/in/da', 'da'],
    ['se.linkedin.com/in/ida/sv', 'ida'],
    ['https://linkedin.com/in/ida/pt-br/?locale=pt_BR', 'ida'],
    ['https://m.linkedin.com/in/ida#about', 'ida'],
    ['https://linkedin.com/mwlite/in/ida?trk=a/b#c', 'ida'],
    ['Https://LinkedIn.com/in/Ida-Berg', 'Ida-Berg'],
    ['\u202A linkedin.com/in/ida\u202C\n', 'ida'],
    ['linkedin.com/in/søren', 's%C3%B8ren'],
    ['linkedin.com/in/s%c3%b8ren', 's%C3%B8ren'],
    ['linkedin.com/in/a\u030Ase', '%C3%A5se'],
    ['linkedin.com/in/ida-pmp®', 'ida-pmp%C2%AE'],
    ['linkedin.com/in/ida-%F0%9F%9B%A1%EF%B8%8F/', 'ida-%F0%9F%9B%A1%EF%B8%8F'],
    ['linkedin.com/in/ida/recent-activity/all/', 'ida'],
    ['Find me on LinkedIn: https://linkedin.com/in/ida', 'ida'],
    ['linkedin.com/comm/in/ida', 'ida'],
    ['Ida Berg (linkedin.com/in/ida).', 'ida'],
    ['<https://linkedin.com/in/ida>', 'ida'],
    ['[My profile](https://linkedin.com/in/ida/)', 'ida'],
    ['»linkedin.com/in/ida«', 'ida'],
    ['"linkedin.com/in/ida"', 'ida'],
    ['Profil:www.linkedin.com/in/ida', 'ida'],
    ['It is linkedin.com/in/ida.', 'ida'],
    ['linkedin.com/in/Ida, as promised', 'Ida'],
    ['linkedin.com/in/ida?a and more', 'ida'],
    ['linkedin.com/in/ida\n\nSendt fra min telefon', 'ida'],
    ['linkedin.com/in/mette', 'mette'],
    ['linkedin.com/in/李', '%E6%9D%8E'],
  ])('%j is the profile %s', (linkedinProfile, handle) => {
    expect(parse({ linkedinProfile }).linkedinProfile).toBe(PROFILES + handle);
  });

  test.each([
    'ida-berg',
    'linkedin.com',
    'linkedin.com/in//',
    'linkedin.com/in/?ida',
    'linkedin.com/school/ida',
    'linkedin.com/in/ida berg',
    '(linkedin.com/in/ida berg)',
    'linkedin.com/in/ida.berg',
    'linkedin.com/in/ida%2Fberg',
    'linkedin.com/in/ida%0Aberg',
    'linkedin.com/in/s%E6ren',
    'linkedin.com/in/ida%E2%80%A8berg',
    'linkedin.com/in/ida%',
    'linkedin.com/in/ida\uD83D',
    'linkedin.com/in/Ida Berg',
    'linkedin.com/in/me',
    'linkedin.com/in/ME/?trk=x',
    'linkedin.com/in/.',
    'notlinkedin.com/in/ida',
    'linkedin.com.other.test/in/ida',
    'https://www.linkedin.com:x@other.test/in/ida',
    'https://other.test/linkedin.com/in/ida',
    'file://linkedin.com/in/ida',
  ])('%j is refused', (linkedinProfile) => {
    expect(errors({ linkedinProfile })).toEqual({ linkedinProfile: ['Bad profile'] });
  });

  test('tidying never throws, and changes nothing the second time', () => {
    const piece = fc.oneof(
      fc.constantFrom('a', 'Ø', '7', '-', '\u030A', '%C3%A6', '%', '/', '?', '\u200B', '\uDC00'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const typed = fc.tuple(
      fc.constantFrom('', PROFILES, 'NO.linkedin.com/in/'),
      fc.string({ unit: piece, maxLength: 4 }),
    );
    const tidied = fc
      .sample(typed, { seed: 1, numRuns: 2000 })
      .map((parts) => tidyLinkedin(parts.join('')))
      .filter((address) => address !== null);

    expect(tidied.length).toBeGreaterThan(200);
    for (const address of tidied) {
      expect(address).toMatch(/^https:\/\/www\.linkedin\.com\/in\/[A-Za-z\d%-]+$/);
      expect(tidyLinkedin(address)).toBe(address);
    }
  });
});

describe('the letter', () => {
  const labels = {
    subject: 'A job',
    role: 'For {role}',
    letter: '{fullName}|{linkedinProfile}|{applicantPhone}|{shortBio}|{fullName}',
  };

  test('holds every answer, and the tidy address', () => {
    expect(composeApplication(parse({ linkedinProfile: 'linkedin.com/in/ida/' }), labels)).toEqual({
      subject: 'A job',
      body: `Ida Berg|${PROFILES}ida|evenings on 11 22|Tester.\nTeacher.|Ida Berg`,
    });
  });

  test('opens with the role, and keeps its subject', () => {
    const { subject, body } = composeApplication(valid, labels);
    expect(composeApplication(valid, labels, 'Analyst')).toEqual({
      subject,
      body: `For Analyst\n\n${body}`,
    });
  });

  test('what the applicant typed is no template', () => {
    const values = parse({ fullName: '{shortBio}', shortBio: TEMPLATE_LIKE });
    expect(composeApplication(values, labels).body).toBe(
      `{shortBio}|${PROFILES}ida-berg|evenings on 11 22|${TEMPLATE_LIKE}|{shortBio}`,
    );
  });
});
