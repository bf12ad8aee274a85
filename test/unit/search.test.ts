import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finderFor } from '../../src/search/find';

const entry = (title, description, keywords = [], kind = 'service') => ({
  title,
  description,
  keywords,
  kind,
  href: '/',
});

const entries = [
  entry('Is a firewall enough?', 'Seldom.', [], 'question'),
  entry('Network review', 'Switches, routers and each firewall rule.'),
  entry('Firewall rule audit', 'A second pair of eyes.'),
  entry('Cloud backup drill', 'Restore a cloud backup from the cloud.', ['cloud restore']),
  entry('Tenant check', 'Settings and roles.', ['Cloud', 'Office 365']),
  entry('Night watch', 'Analysts on call.', ['SIEM', 'overvågning', 'we are in']),
  entry('Vacancies', 'Join the team.', ['job'], 'page'),
];
const find = finderFor(entries);
const titles = (query) => find(query).map(({ title }) => title);

test.each([
  ['a keyword in any case', ' siem ', 'Night watch'],
  ['the start of a word', 'vaca', 'Vacancies'],
  ['a plural', 'jobs', 'Vacancies'],
  ['one slip', 'tenent', 'Tenant check'],
  ['two slips in a long word', 'netwrok', 'Network review'],
  ['a Danish word, however it is composed', 'overva\u030Agning', 'Night watch'],
  ['a Danish word without its letters', 'overvaagning', 'Night watch'],
  ['a sentence', 'how do I restore my backup?', 'Cloud backup drill'],
  ['a keyword of several words', 'office  365', 'Tenant check'],
  ['a keyword made of filler words', 'We are in', 'Night watch'],
])('finds %s', (_, query, title) => {
  expect(titles(query)[0]).toBe(title);
});

test('a title ranks above a question, and both above a description', () => {
  expect(titles('firewall')).toEqual([
    'Firewall rule audit',
    'Is a firewall enough?',
    'Network review',
  ]);
});

test('a keyword typed in full wins over many mentions', () => {
  expect(titles('cloud')).toEqual(['Tenant check', 'Cloud backup drill']);
});

test.each(['', '  ', '?!', 'the', 'jab', 'zeppelin', 'constructor', '__proto__'])(
  '%j finds nothing',
  (query) => {
    expect(find(query)).toEqual([]);
  },
);

test('there are at most eight results', () => {
  const many = Array.from({ length: 12 }, (_, index) => entry(`Audit ${index}`, ''));
  expect(finderFor(many)('audit')).toHaveLength(8);
});

test('whatever stands beside a word, its entry is found once', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (noise) => {
    expect(titles(`vacancies ${noise}`).filter((title) => title === 'Vacancies')).toHaveLength(1);
  });
  fc.assert(property, { seed: 1 });
});
