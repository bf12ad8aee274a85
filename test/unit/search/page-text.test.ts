import { expect, test } from 'vitest';
import { extractPassages } from '../../../src/content/.server/views/page-text';

const textIn = (value) => extractPassages([value], ['The title'], 'en');

test('gives headings, and the rest sentence by sentence, each once and without marks', () => {
  const items = [{ title: 'Night\u00adwatch', description: 'We **read** logs. All\nnight.' }];
  expect(textIn({ title: 'The title', items, points: ['All night.'] })).toEqual([
    { text: 'Nightwatch', isHeading: true },
    { text: 'We read logs.' },
    { text: 'All night.' },
  ]);
});

test('leaves out what is not the words of the page', () => {
  const value = {
    icon: ['M3 17a2 2 0 0 1'],
    id: 'web-app',
    services: ['mdr'],
    link: '/contact#faq',
    linkedin: 'https://example.com/in/someone',
    actions: [{ label: 'Call us' }],
    left: '{time} left',
    form: { lead: 'Write to us.', submit: 'Send it', errors: { name: 'Name is required' } },
  };
  expect(textIn(value)).toEqual([{ text: 'Write to us.' }]);
});

test('reads Markdown by heading, paragraph, entry and row', () => {
  const row = ['tr', {}, ['td', {}, 'NIS2'], ['td', {}, '24 hours']];
  const body = [
    ['h2', { id: 'clocks' }, 'Clocks'],
    ['p', {}, 'See ', ['a', { href: '/nis2' }, 'the\nmap'], '.'],
    ['ul', {}, ['li', {}, 'backups'], ['li', {}, ['code', {}, '{name}']]],
    ['table', {}, ['tbody', {}, row]],
  ];
  expect(textIn({ body })).toEqual([
    { text: 'Clocks', anchor: 'clocks', isHeading: true },
    ...['See the map.', 'backups', '{name}', 'NIS2 · 24 hours'].map((text) => ({
      text,
      anchor: 'clocks',
    })),
  ]);
});
