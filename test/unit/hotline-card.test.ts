import fc from 'fast-check';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { buildHotlineCard as cardAt } from '../../src/content/.server/views/hotline-card';

const site = {
  brand: 'Holm',
  url: 'https://holm.test',
  emails: { primary: 'post@holm.test' },
  phones: { primary: '+45 01 02 03 04', fallback: '+45 (0) 5-06' },
};

const buildHotlineCard = (settings, name) => cardAt(settings, name, 'https://holm.test/emergency');
const read = (text) => new ICAL.Component(ICAL.parse(text));
const getValues = (card, name) => card.getAllProperties(name).map((line) => line.getFirstValue());

test('the card holds the name, the numbers as dialled, the address and the page', () => {
  const card = read(buildHotlineCard(site, 'Holm hotline'));
  expect(card.name).toBe('vcard');
  expect(['version', 'fn', 'tel', 'email', 'url'].map((name) => getValues(card, name))).toEqual([
    ['3.0'],
    ['Holm hotline'],
    ['+4501020304', '+450506'],
    ['post@holm.test'],
    ['https://holm.test/emergency'],
  ]);
  expect(card.getFirstProperty('tel').getParameter('type')).toContain('PREF');
});

test('without a fallback there is one number', () => {
  const card = read(buildHotlineCard({ ...site, phones: { primary: '112' } }, 'Holm'));
  expect(getValues(card, 'tel')).toEqual(['112']);
});

test.each(['Holm, Lund & Co: A/S', 'Back\\slash', 'Two\nTEL:666', 'Ærø 🔒 '.repeat(30) + 'Ø'])(
  'the brand %j comes back whole, and adds no line',
  (brand) => {
    const card = read(buildHotlineCard({ ...site, brand }, brand));
    expect(getValues(card, 'fn')).toEqual([brand]);
    expect(getValues(card, 'org').flat()).toEqual([brand]);
    expect(getValues(card, 'n')).toEqual([[brand, '', '', '', '']]);
    expect(getValues(card, 'tel')).toHaveLength(2);
  },
);

// ical.js leaves the escape before a semicolon in FN, where version 3.0 requires it.
test('a semicolon starts no new part of a name', () => {
  const card = read(buildHotlineCard({ ...site, brand: 'Holm; Berg' }, 'Day; night'));
  expect(getValues(card, 'org').flat()).toEqual(['Holm; Berg']);
  expect(getValues(card, 'n')).toEqual([['Day; night', '', '', '', '']]);
});

test('lines end in CRLF, hold at most 75 octets and never split a character', () => {
  const unit = fc.constantFrom('a', 'ø', '€', '🔒', ',');
  const names = fc.string({ unit, minLength: 1, maxLength: 120, size: 'max' });
  const property = fc.property(names, (name) => {
    const text = buildHotlineCard(site, name);
    expect(text).toMatch(/^([^\r\n]+\r\n)+$/);
    expect(text.isWellFormed()).toBe(true);
    expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
    expect(getValues(read(text), 'fn')).toEqual([name]);
  });
  fc.assert(property, { seed: 1 });
});
