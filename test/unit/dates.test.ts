import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDay, isOver } from '../../src/i18n/dates';
import { date } from '../../src/schemas/content/date';

test.each([
  '2026-03-05',
  '2026-3-5',
  '2026-03-05T09:30:00Z',
  '5 March 2026',
  '5th Mar 2026',
  'March 5, 2026',
  '5. marts 2026',
  'den 5. mar. 2026',
  '05.\u00a0Marts 2026 ',
])('%j is 5 March', (typed) => {
  expect(date.parse(typed)).toBe('2026-03-05');
});

test.each([
  ['25/12/2026', '2026-12-25'],
  ['12/25/2026', '2026-12-25'],
  ['04.04.2026', '2026-04-04'],
])('%s can only be %s', (typed, day) => {
  expect(date.parse(typed)).toBe(day);
});

test.each([
  [
    '03/05/2026',
    'Which is meant: 3 May 2026 (write 2026-05-03) or 5 March 2026 (write 2026-03-05)?',
  ],
  ['05-03-2026', 'Which is meant'],
  ['2026-02-30', 'is no date'],
  ['5 Marsh 2026', 'is no date'],
  ['5 March 26', 'is no date'],
  ['tomorrow', 'is no date'],
])('%s is refused: %s', (typed, advice) => {
  expect(date.safeParse(typed).error.issues).toMatchObject([
    { message: expect.stringContaining(advice) },
  ]);
});

test('a day is read back as either language writes it', () => {
  const days = fc
    .date({ min: new Date('2000'), max: new Date('2100'), noInvalidDate: true })
    .map((time) => time.toISOString().slice(0, 10));
  const property = fc.property(days, fc.constantFrom('en-GB', 'da'), (day, locale) => {
    expect(date.parse(formatDay(day, locale))).toBe(day);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['2026-06-30', '2026-06-30T21:59Z', false],
  ['2026-06-30', '2026-06-30T22:00Z', true],
  ['2026-12-31', '2026-12-31T22:59Z', false],
  ['2026-12-31', '2026-12-31T23:00Z', true],
])('the last day %s is over at %s: %s', (day, now, over) => {
  expect(isOver(day, Date.parse(now))).toBe(over);
});
