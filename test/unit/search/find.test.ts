import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finderFor } from '../../../src/search/find';
import { entry } from '../../support/search';

async function searchIn(language, entries, distress = []) {
  const copy = { suggestions: [], distress, fillerWords: 'a are do how i in my the we af til' };
  const find = await finderFor({ language, copy, entries });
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
  ['worm', 'attacked', 'server down', '!'],
);

describe('in English', () => {
  const { find, titles } = english;

  test.each([
    ['a keyword in any case', ' siem ', 'Blue team'],
    ['the start of a word', 'vaca', 'Vacancies'],
    ['an unfinished word that is longer than its stem', 'vacancie', 'Vacancies'],
    ['a plural', 'jobs', 'Vacancies'],
    ['another inflection', 'restoring', 'Backup drill'],
    ['one slip', 'tenent', 'Tenant check'],
    ['two letters swapped', 'drlil', 'Backup drill'],
    ['two slips in a long word', 'natwerk', 'Network review'],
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

  test.each(['worm', 'Worms!', 'attakced', 'we are attacked', 'down goes the server'])(
    '%j has the emergency page first',
    (query) => {
      expect(titles(query)[0]).toBe('Help');
    },
  );

  test.each(['attack', 'server', 'worm hunt'])('%j is no cry for help', (query) => {
    expect(titles(query)).not.toHaveLength(0);
    expect(titles(query)).not.toContain('Help');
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

test('a language without a stemmer finds words, their starts and slips', async () => {
  const { titles } = await searchIn('pl', [entry('Szkolenia'), entry('Testy włamań')]);
  for (const query of ['włamań', 'włam', 'tetsy']) expect(titles(query)).toEqual(['Testy włamań']);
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
