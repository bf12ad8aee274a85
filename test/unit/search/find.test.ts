import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createFinder } from '../../../src/search/find';
import { entry } from '../../support/search';

async function searchIn(language, entries, lists = {}) {
  const fillerWords = 'a are do how i in my the we af til';
  const labels = {
    suggestions: [],
    distress: [],
    planning: [],
    synonyms: [],
    fillerWords,
    ...lists,
  };
  const find = await createFinder({ language, labels, entries });
  return { find, titles: (query) => find(query).map(({ title }) => title.join('')) };
}

const english = await searchIn(
  'en',
  [
    entry('Is a firewall enough?', { kind: 'question' }),
    entry('Network review', { passages: ['Switches.', 'Each firewall rule, and the Wi-Fi.'] }),
    entry('Firewall audit', { description: 'A second pair of eyes.' }),
    entry('Backup drill', { passages: ['We restore a server.', 'Nobody is attacked.'] }),
    entry('Tenant check', { keywords: ['Office 365'], passages: ['As PCI4 asks of a webshop.'] }),
    entry('Blue team', { keywords: ['SIEM', 'we are in'], passages: ['Your supply of chain.'] }),
    entry('Vendor survey', { passages: ['The chain is long.', 'It maps the supply chain.'] }),
    entry('Worm hunt', { description: 'Find a worm, any worm.' }),
    entry('Vacancies', { keywords: ['job'], kind: 'page' }),
    entry('Help', { description: 'Call us.', kind: 'page', href: '/emergency' }),
  ],
  {
    distress: ['worm', 'attacked', 'server/mail down/gone', 'cant open', '!'],
    planning: ['drill/rehearsal'],
    synonyms: ['vendor seller', 'drill rehearsal'],
  },
);

describe('in English', () => {
  const { find, titles } = english;

  test.each([
    ['a keyword in any case', ' siem ', 'Blue team'],
    ['the start of a word', 'vaca', 'Vacancies'],
    ['an unfinished word that is longer than its stem', 'vacancie', 'Vacancies'],
    ['a synonym, in any inflection', 'sellers', 'Vendor survey'],
    ['a plural', 'jobs', 'Vacancies'],
    ['another inflection', 'restoring', 'Backup drill'],
    ['one typo', 'tenent', 'Tenant check'],
    ['two letters swapped', 'drlil', 'Backup drill'],
    ['two typos in a long word', 'natwerk', 'Network review'],
    ['a sentence', 'how do I restore my backup?', 'Backup drill'],
    ['a keyword made of filler words', 'We are in', 'Blue team'],
    ['two words typed as one', 'blueteam', 'Blue team'],
    ['a word and a number typed as one', 'office365', 'Tenant check'],
    ['one word typed as two', 'web shop', 'Tenant check'],
    ['a name typed apart from its number', 'pci 4', 'Tenant check'],
    ['a word without its hyphen', 'wifi', 'Network review'],
    ['a word pasted with a soft hyphen', 'ten\u00adant', 'Tenant check'],
    ['a phrase rather than its scattered words', 'supply chain', 'Vendor survey'],
  ])('finds %s', (_, query, title) => {
    expect(titles(query)[0]).toBe(title);
  });

  test('a title ranks above a question, and both above a mention', () => {
    expect(titles('firewall')).toEqual([
      'Firewall audit',
      'Is a firewall enough?',
      'Network review',
    ]);
  });

  test('shows the passage that matches best, or the description when the title says it all', () => {
    expect(find('supply chains')[0].passage).toEqual(['It maps the ', 'supply', ' ', 'chain', '.']);
    expect(find('audit')[0]).toMatchObject({
      title: ['Firewall ', 'audit', ''],
      passage: ['A second pair of eyes.'],
    });
  });

  test.each([
    'worm',
    'Worms!',
    'attakced',
    'we are attacked',
    'down goes the server',
    'my mail is gone',
    'I can’t open it',
  ])('%j has the emergency page first', (query) => {
    expect(titles(query)[0]).toBe('Help');
  });

  test.each(['attack', 'server'])('%j is no cry for help', (query) => {
    expect(titles(query)).not.toHaveLength(0);
    expect(titles(query)).not.toContain('Help');
  });

  test.each([
    ['worm rehearsal', 'Backup drill'],
    ['worm hunt', 'Worm hunt'],
  ])('%j is a buyer, for whom the emergency page is second', (query, title) => {
    expect(titles(query).slice(0, 2)).toEqual([title, 'Help']);
  });

  test.each(['?!', 'the', 'jab', 'zeppelin', 'constructor', '__proto__'])(
    '%j finds nothing',
    (query) => {
      expect(find(query)).toEqual([]);
    },
  );

  test('whatever stands beside a word, its entry is found once', () => {
    const property = fc.property(fc.string({ unit: 'binary' }), (noise) => {
      expect(titles(`vacancies ${noise}`).filter((title) => title === 'Vacancies')).toHaveLength(1);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('in Danish', async () => {
  const { titles } = await searchIn('da', [
    entry('Døgnovervågning'),
    entry('Sikkerhedskopier', { passages: ['Én kopi giver ingen sikkerhed.'] }),
    entry('Kursus', { passages: ['Vi laver en plan for uddannelsen.'] }),
    entry('Brandøvelse', { passages: ['Vagten står for overvågning.'] }),
  ]);

  test.each([
    ['an inflection', 'uddannelser', 'Kursus'],
    ['the end of a compound', 'overvågning', 'Døgnovervågning'],
    ['the start of a compound', 'brand', 'Brandøvelse'],
    ['a compound by its parts', 'kopi til sikkerhed', 'Sikkerhedskopier'],
    ['a compound that is split in two', 'sikkerheds kopi', 'Sikkerhedskopier'],
    ['the parts by their compound', 'kursusplan', 'Kursus'],
    ['oe and aa', 'doegnovervaagningen', 'Døgnovervågning'],
    ['a letter however it is composed', 'døgnoverva\u030Agning', 'Døgnovervågning'],
  ])('finds %s', (_, query, title) => {
    expect(titles(query)[0]).toBe(title);
  });
});

test('a language without a stemmer finds words, their starts and typos', async () => {
  const { titles } = await searchIn('pl', [entry('Szkolenia'), entry('Testy włamań')]);
  for (const query of ['włamań', 'włam', 'tetsy']) expect(titles(query)).toEqual(['Testy włamań']);
});

test('a legal page is first only when it is asked for by name', async () => {
  const { titles } = await searchIn('en', [
    entry('Rules', {
      kind: 'page',
      href: '/terms',
      keywords: ['small print'],
      description: 'Logs.',
    }),
    entry('Watch', { passages: ['We read logs, and the small print.'] }),
  ]);
  expect(titles('logs')).toEqual(['Watch', 'Rules']);
  expect(titles('small print')).toEqual(['Rules', 'Watch']);
});

test('a result leads to the section that matches, unless the page is named', async () => {
  const passages = [{ text: 'The law on keys.', anchor: 'keys' }];
  const { find } = await searchIn('en', [entry('Law', { href: '/law', passages })]);
  expect(['law keys', 'law'].map((query) => find(query)[0].href)).toEqual(['/law#keys', '/law']);
});

test.each([
  ['2026-06-30T21:59Z', ['Analyst']],
  ['2026-06-30T22:00Z', []],
])('a role is found until its last day ends in Denmark: %s', async (now, found) => {
  vi.setSystemTime(now);
  onTestFinished(() => void vi.useRealTimers());
  const role = entry('Analyst', { kind: 'role', closes: '2026-06-30' });
  expect((await searchIn('en', [role])).titles('analyst')).toEqual(found);
});

test('a late match is brought into view', async () => {
  const passages = [`${'Much is said first. '.repeat(9)}Then the needle.`];
  const [{ passage }] = (await searchIn('en', [entry('Hay', { passages })])).find('needle');
  expect(passage).toEqual(['… first. Much is said first. Then the ', 'needle', '.']);
});

test('there are at most eight results', async () => {
  const many = Array.from({ length: 12 }, (_, index) => entry(`Audit ${index}`));
  expect((await searchIn('en', many)).find('audit')).toHaveLength(8);
});
