import { describe, expect, test } from 'vitest';
import { composeIncident, composeNotesFile } from '../../../src/forms/incident/compose';
import { scheduleOf } from '../../../src/forms/incident/deadlines';
import { incidentSchema } from '../../../src/schemas/forms/incident';
import { incidentRecord } from '../../../src/schemas/incident-record';
import { BLANKS, errorsOf, shared, TEMPLATE_LIKE } from '../forms/fixtures';

const schema = incidentSchema(shared);
const labels = {
  nature: 'What',
  discovered: 'When',
  affected: 'Where',
  signs: 'Signs',
  callback: 'Call',
};
const FIELDS = Object.keys(labels);
const allAre = (value) => Object.fromEntries(FIELDS.map((name) => [name, value]));
const empty = allAre('');

const copy = {
  subject: 'Help',
  notes: { title: 'Notes', labels },
  deadlines: {
    heading: { title: 'Deadlines' },
    discoveredAt: 'Aware',
    latestCase: 'At the latest.',
    guidance: 'Only guidance.',
    rules: { nis2: { name: 'NIS2', report: { label: 'Report', href: 'https://report.test/' } } },
    reports: {
      nis2Warning: { title: 'First', description: 'A day.' },
      nis2Notification: { title: 'Second', description: 'Three days.' },
      nis2Final: { title: 'Last', description: 'A month.' },
    },
  },
};

function context(clock = {}) {
  const timeZone = 'Europe/Copenhagen';
  const schedule = scheduleOf(incidentRecord.parse(clock), Date.UTC(2027, 0), timeZone);
  return { copy, notProvided: 'Left out', timeZone, schedule };
}

describe('the schema', () => {
  test.each(BLANKS)('every field may be %j', (blank) => {
    expect(schema.parse(allAre(blank))).toEqual(empty);
  });

  test('only the time and the number are kept on one line', () => {
    expect(schema.parse(allAre('a\nb'))).toEqual({
      ...allAre('a\nb'),
      discovered: 'a b',
      callback: 'a b',
    });
  });

  test.each([
    ['nature', 20_000, 'At most 20,000'],
    ['discovered', 200, 'At most 200'],
    ['affected', 20_000, 'At most 20,000'],
    ['signs', 20_000, 'At most 20,000'],
    ['callback', 200, 'At most 200'],
  ])('%s holds %i characters, and says so past them', (field, limit, message) => {
    const errors = (length) => errorsOf(schema, { ...empty, [field]: 'x'.repeat(length) });
    expect(errors(limit)).toEqual({});
    expect(errors(limit + 1)).toEqual({ [field]: [message] });
  });
});

describe('the mail', () => {
  test('gives each answer under its label, in all 32 combinations', () => {
    for (let given = 0; given < 32; given++) {
      const typed = FIELDS.map((name, index) => (given & (1 << index) ? `my ${name}` : ''));
      const values = Object.fromEntries(FIELDS.map((name, index) => [name, typed[index]]));
      const [a, b, c, d, e] = typed.map((answer) => answer || 'Left out');
      expect(composeIncident(values, context())).toEqual({
        subject: 'Help',
        body: `What:\n${a}\n\nWhen:\n${b}\n\nWhere:\n${c}\n\nSigns:\n${d}\n\nCall:\n${e}`,
      });
    }
  });

  test.each([
    ['', 'Mon 4 May 2026, 09:30 CEST'],
    ['At dawn', 'At dawn'],
  ])('with a time in the calculator, the typed time %j gives "%s"', (discovered, shown) => {
    const clock = { discoveredAt: '2026-05-04T09:30' };
    const { body } = composeIncident({ ...empty, discovered }, context(clock));
    expect(body).toContain(`When:\n${shown}\n`);
  });

  test('what the visitor typed is no template', () => {
    const { body } = composeIncident({ ...empty, signs: TEMPLATE_LIKE }, context());
    expect(body).toContain(`Signs:\n${TEMPLATE_LIKE}\n`);
  });
});

describe('the file', () => {
  const NOTES = 'Notes\n\nWhat:\nx\n\nWhen:\nx\n\nWhere:\nx\n\nSigns:\nx\n\nCall:\nx\n';

  test.each([
    {},
    { rules: ['nis2'] },
    { discoveredAt: '2026-05-04T09:30' },
    { discoveredAt: '2030-05-04T09:30', rules: ['nis2'] },
  ])('has only the notes for %j', (clock) => {
    expect(composeNotesFile(allAre('x'), context(clock))).toBe(NOTES);
  });

  test('has the deadlines, where to report, and which is a latest case', () => {
    const clock = { discoveredAt: '2026-05-04T09:30', rules: ['nis2'] };
    expect(composeNotesFile(allAre('x'), context(clock))).toBe(`${NOTES}
Deadlines
Aware: Mon 4 May 2026, 09:30 CEST

NIS2, First: Tue 5 May 2026, 09:30 CEST
A day.
Report: https://report.test/

NIS2, Second: Thu 7 May 2026, 09:30 CEST
Three days.
Report: https://report.test/

NIS2, Last: Sun 7 Jun 2026, 09:30 CEST
A month. At the latest.
Report: https://report.test/

Only guidance.
`);
  });
});
