import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scheduleOf } from '../../../src/forms/incident/deadlines';
import { toGivenTime, inZone } from '../../../src/forms/incident/given-time';
import { formatMoment, formatSpan } from '../../../src/forms/incident/time-text';
import { given } from '../forms/fixtures';

const COPENHAGEN = 'Europe/Copenhagen';
const HOUR = 3_600_000;
const NOW = Date.parse('2030-06-01T10:00Z');

const schedule = (rules, discoveredAt, { classifiedAt = '', zone = COPENHAGEN } = {}) =>
  scheduleOf(
    { rules, discoveredAt: given(discoveredAt), classifiedAt: given(classifiedAt) },
    NOW,
    zone,
  );
const dues = (rules, discoveredAt, options = {}) =>
  schedule(rules, discoveredAt, options).deadlines.map(({ due }) =>
    formatMoment(due, options.zone ?? COPENHAGEN, 'en-GB'),
  );

describe('hours are elapsed hours', () => {
  test('when the clocks go forward', () => {
    expect(dues(['nis2'], '2026-03-27T13:05')).toEqual([
      'Sat 28 Mar 2026, 13:05 CET',
      'Mon 30 Mar 2026, 14:05 CEST',
      'Thu 30 Apr 2026, 14:05 CEST',
    ]);
  });

  test('when the clocks go back', () => {
    expect(dues(['nis2'], '2026-10-24T12:00')).toEqual([
      'Sun 25 Oct 2026, 11:00 CET',
      'Tue 27 Oct 2026, 11:00 CET',
      'Fri 27 Nov 2026, 11:00 CET',
    ]);
  });

  test.each([
    ['America/New_York', '2026-03-07T09:00', '2026-03-10T14:00Z'],
    ['Asia/Kolkata', '2026-03-27T09:00', '2026-03-30T03:30Z'],
    ['Australia/Sydney', '2026-04-04T09:00', '2026-04-06T22:00Z'],
  ])('in %s', (zone, discoveredAt, due) => {
    expect(schedule(['gdpr'], discoveredAt, { zone }).deadlines[0].due).toEqual(new Date(due));
  });

  test('from any moment, with the soonest deadline first', () => {
    const moments = fc.integer({ min: Date.UTC(2024, 0), max: NOW });
    const zones = fc.constantFrom(COPENHAGEN, 'America/Nuuk', 'Australia/Lord_Howe', 'UTC');
    const property = fc.property(moments, zones, (moment, zone) => {
      const all = scheduleOf(
        {
          rules: ['dora', 'gdpr', 'nis2'],
          discoveredAt: toGivenTime(moment, zone),
          classifiedAt: given(''),
        },
        NOW,
        zone,
      );
      const hours = all.deadlines.map(({ due }) => (due - all.discoveredAt.time) / HOUR);
      expect(hours.slice(0, 5)).toEqual([24, 24, 72, 72, 96]);
      expect(hours[5]).toBeGreaterThanOrEqual(72 + 28 * 24 - 1);
      expect(hours[6]).toBeLessThanOrEqual(96 + 31 * 24 + 1);
    });
    fc.assert(property, { seed: 1 });
  });
});

test.each([
  ['that occurs twice is the first', '2026-10-25T02:30', '2026-10-25T00:30Z', 'repeatedHour'],
  ['that is skipped is winter time', '2026-03-29T02:30', '2026-03-29T01:30Z', 'skippedHour'],
  ['after the change needs no remark', '2026-10-25T03:00', '2026-10-25T02:00Z', undefined],
])('an hour %s', (_, typed, moment, remark) => {
  expect(schedule([], typed).discoveredAt).toEqual({ time: new Date(moment), remark });
});

test.each([
  ['31 January', '2026-01-28T10:00', 'Sat 28 Feb 2026, 10:00 CET'],
  ['31 January of a leap year', '2028-01-28T10:00', 'Tue 29 Feb 2028, 10:00 CET'],
  ['31 May', '2026-05-28T23:59', 'Tue 30 Jun 2026, 23:59 CEST'],
  ['31 December', '2026-12-28T00:00', 'Sun 31 Jan 2027, 00:00 CET'],
  ['1 March, still February in UTC', '2026-02-26T00:30', 'Wed 1 Apr 2026, 00:30 CEST'],
  ['13 October, across the change', '2026-10-10T08:00', 'Fri 13 Nov 2026, 08:00 CET'],
])('one month from a notification on %s', (_, discoveredAt, final) => {
  expect(dues(['nis2'], discoveredAt).at(-1)).toBe(final);
});

describe('a moment is kept', () => {
  test('in the second round of a repeated hour, where it decides which DORA limit holds', () => {
    const clock = {
      rules: ['dora'],
      discoveredAt: toGivenTime(Date.parse('2026-10-25T01:30Z'), COPENHAGEN),
      classifiedAt: given('2026-10-26T02:00'),
    };
    const { discoveredAt, deadlines } = scheduleOf(clock, NOW, COPENHAGEN);
    expect(discoveredAt).toEqual({ time: new Date('2026-10-25T01:30Z') });
    expect(deadlines[0].due).toEqual(new Date('2026-10-26T01:30Z'));
  });

  test('whatever zones the device passes through', () => {
    const night = Date.parse('2026-10-24T22:00Z');
    const minutes = fc.nat(300).map((count) => night + count * 60_000);
    const zones = fc.constantFrom(COPENHAGEN, 'Europe/London', 'America/Nuuk', 'Asia/Kathmandu');
    const property = fc.property(minutes, zones, zones, zones, (moment, first, second, third) => {
      const discoveredAt = inZone(toGivenTime(moment, first), second);
      const read = scheduleOf({ rules: [], discoveredAt }, NOW, third).discoveredAt;
      expect(read.time).toEqual(new Date(moment));
    });
    fc.assert(property, { seed: 1 });
  });
});

test('each regulation counts once, and the soonest deadline comes first', () => {
  const { deadlines } = schedule(['dora', 'gdpr', 'nis2', 'gdpr'], '2026-05-04T09:00');
  expect(deadlines.map(({ regulation, report }) => [regulation, report])).toEqual([
    ['nis2', 'nis2Warning'],
    ['dora', 'doraInitial'],
    ['nis2', 'nis2Notification'],
    ['gdpr', 'gdprNotification'],
    ['dora', 'doraIntermediate'],
    ['nis2', 'nis2Final'],
    ['dora', 'doraFinal'],
  ]);
});

describe('DORA', () => {
  const AWARE = '2026-05-04T09:00';
  const FROM_AWARENESS = [
    'Tue 5 May 2026, 09:00 CEST',
    'Fri 8 May 2026, 09:00 CEST',
    'Mon 8 Jun 2026, 09:00 CEST',
  ];

  test('runs four hours from the classification', () => {
    expect(dues(['dora'], AWARE, { classifiedAt: AWARE })).toEqual([
      'Mon 4 May 2026, 13:00 CEST',
      'Thu 7 May 2026, 13:00 CEST',
      'Sun 7 Jun 2026, 13:00 CEST',
    ]);
  });

  test.each([
    ['', undefined],
    ['2026-05-05T05:01', undefined],
    ['2026-05-05T09:00', undefined],
    ['0026-05-05T09:00', 'shortYear'],
    ['2026-05-04T08:59', 'classifiedEarly'],
    ['2031-01-01T00:00', 'future'],
    ['2026-05-05', 'timeMissing'],
  ])('classified at %j, is due 24 hours from awareness', (classifiedAt, fault) => {
    expect(dues(['dora'], AWARE, { classifiedAt })).toEqual(FROM_AWARENESS);
    expect(schedule(['dora'], AWARE, { classifiedAt }).classifiedAt.fault).toBe(fault);
  });

  test.each([
    ['2026-05-05T09:01', 'Tue 5 May 2026, 13:01 CEST', 'Fri 8 May 2026, 13:01 CEST'],
    ['2026-05-09T04:30', 'Sat 9 May 2026, 08:30 CEST', 'Tue 12 May 2026, 08:30 CEST'],
  ])('classified late, at %s, is due four hours after that', (classifiedAt, ...first) => {
    expect(dues(['dora'], AWARE, { classifiedAt }).slice(0, 2)).toEqual(first);
  });

  test('a classification is not read under the other rules', () => {
    expect(schedule(['nis2'], AWARE, { classifiedAt: 'soon' }).classifiedAt).toEqual({});
  });
});

test.each([
  ['', undefined],
  ['2030-06-01T12:01', 'future'],
  ['0026-05-04T10:00', 'shortYear'],
  ['0202-05-04T10:00', 'shortYear'],
  ['2026-05-04', 'timeMissing'],
  ['T10:00', 'invalid'],
  ['2026-02-30T10:00', 'invalid'],
  ['20266-05-04T10:00', 'invalid'],
])('the time %j gives no deadlines', (typed, fault) => {
  const { deadlines, discoveredAt } = schedule(['nis2'], typed);
  expect([deadlines, discoveredAt]).toEqual([[], { fault }]);
});

test('the present minute is not the future', () => {
  expect(toGivenTime(NOW + 59_999, COPENHAGEN)).toMatchObject({
    date: '2030-06-01',
    time: '12:00',
  });
  expect(schedule([], '2030-06-01T12:00').discoveredAt.time).toEqual(new Date(NOW));
});

test.each([
  ['2026-09-01T22:00Z', COPENHAGEN, 'Wed 2 Sept 2026, 00:00 CEST'],
  ['2026-07-01T12:00Z', 'Europe/London', 'Wed 1 Jul 2026, 13:00 BST'],
  ['2026-01-01T03:00Z', 'Asia/Kathmandu', 'Thu 1 Jan 2026, 08:45 GMT+5:45'],
])('%s in %s reads "%s"', (moment, zone, text) => {
  expect(formatMoment(new Date(moment), zone, 'en-GB')).toBe(text);
});

test.each([
  [0.9, '0 minutes'],
  [1, '1 minute'],
  [60, '1 hour'],
  [-200, '3 hours 20 minutes'],
  [1439.9, '23 hours 59 minutes'],
  [1499, '1 day'],
  [3239, '2 days 5 hours'],
])('%d minutes read "%s"', (minutes, text) => {
  expect(formatSpan(minutes * 60_000, 'en-GB')).toBe(text);
});

test('moments and spans are written in the language', () => {
  expect(formatMoment(new Date('2026-03-30T12:05Z'), COPENHAGEN, 'da')).toBe(
    'man. 30. mar. 2026, 14.05 CEST',
  );
  expect(formatSpan(25 * HOUR, 'da')).toBe('1 dag og 1 time');
});
