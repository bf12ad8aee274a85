import { describe, expect, test } from 'vitest';
import { composeIncident, composeNotesFile } from '../../../src/forms/incident/compose';
import { composeSchedule } from '../../../src/forms/incident/compose-deadlines';
import { incidentSchema } from '../../../src/schemas/forms/incident';
import { incidentRecord } from '../../../src/schemas/incident-record';
import { BLANKS, getErrors, given, shared, TEMPLATE_LIKE } from '../forms/fixtures';

const schema = incidentSchema(shared);
const fieldLabels = {
  nature: 'What',
  discovered: 'When',
  affected: 'Where',
  signs: 'Signs',
  callback: 'Call',
};
const FIELDS = Object.keys(fieldLabels);
const allAre = (value) =>
  incidentRecord.parse(Object.fromEntries(FIELDS.map((name) => [name, value])));
const empty = allAre('');

const rule = (name) => ({
  name,
  note: `${name} note.`,
  report: { label: 'Report', href: `https://${name}.test/` },
});
const deadlines = {
  heading: { title: 'Dead\u00ADlines' },
  discoveredAt: 'Aware',
  classifiedAt: 'Classified',
  future: 'Not yet.',
  repeatedHour: 'The first, {time}.',
  left: '{time} left',
  overdue: '{time} late',
  classifiedLate: 'Late.',
  latestCase: 'Or sooner.',
  finalReports: { nis2: 'Unless ongoing.', dora: 'Unless updated.' },
  alsoTell: { nis2: 'Tell the users.', dora: 'Tell the clients.' },
  doraReplacesNis2: 'Only one.',
  guidance: 'Only guidance.',
  police: { label: 'Police', href: 'https://police.test/' },
  rules: { nis2: rule('nis2'), dora: rule('dora') },
  reports: {
    nis2Warning: { title: 'First', description: 'A day.' },
    nis2Notification: { title: 'Second', description: 'Three days.' },
    nis2Final: { title: 'Last', description: 'A month.' },
    doraInitial: { title: 'First', description: 'Four hours.' },
    doraIntermediate: { title: 'Second', description: 'Three days.' },
    doraFinal: { title: 'Last', description: 'A month.' },
  },
};
const labels = {
  subject: 'Help',
  hero: { hotline: 'Hotline', fallback: 'Or call' },
  notes: { title: 'Notes', labels: fieldLabels },
  deadlines,
};
const context = {
  labels,
  notProvided: 'Left out',
  hotline: { phone: '11 22', fallback: '33 44' },
  now: Date.UTC(2027, 0),
  timeZone: 'Europe/Copenhagen',
  locale: 'en-GB',
};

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
    const errors = (length) => getErrors(schema, { ...empty, [field]: 'x'.repeat(length) });
    expect(errors(limit)).toEqual({});
    expect(errors(limit + 1)).toEqual({ [field]: [message] });
  });
});

describe('the mail', () => {
  test('gives each answer under its label, in all 32 combinations', () => {
    for (let bits = 0; bits < 32; bits++) {
      const typed = FIELDS.map((name, index) => (bits & (1 << index) ? `my ${name}` : ''));
      const values = {
        ...empty,
        ...Object.fromEntries(FIELDS.map((name, index) => [name, typed[index]])),
      };
      const [a, b, c, d, e] = typed.map((answer) => answer || 'Left out');
      expect(composeIncident(values, context)).toEqual({
        subject: 'Help',
        body: `What:\n${a}\n\nWhen:\n${b}\n\nWhere:\n${c}\n\nSigns:\n${d}\n\nCall:\n${e}`,
      });
    }
  });

  test.each([
    ['2026-05-04T09:30', '', 'Mon 4 May 2026, 09:30 CEST'],
    ['2026-05-04T09:30', 'At dawn', 'Mon 4 May 2026, 09:30 CEST\nAt dawn'],
    ['2030-05-04T09:30', '', '2030-05-04 09:30'],
    ['2026-05-04', '', '2026-05-04'],
  ])('the time %s and the text %j give %j', (discoveredAt, discovered, shown) => {
    const { body } = composeIncident(
      { ...empty, discoveredAt: given(discoveredAt), discovered },
      context,
    );
    expect(body).toContain(`When:\n${shown}\n\n`);
  });

  test('what the visitor typed is no template', () => {
    const { body } = composeIncident({ ...empty, signs: TEMPLATE_LIKE }, context);
    expect(body).toContain(`Signs:\n${TEMPLATE_LIKE}\n`);
  });
});

test('a deadline says how much time is left, or how late it is', () => {
  const clock = { ...empty, discoveredAt: given('2026-12-30T23:00'), rules: ['nis2'] };
  expect(composeSchedule(clock, deadlines, context).deadlines.slice(0, 2)).toMatchObject([
    { remaining: '2 hours late', isOverdue: true },
    { remaining: '1 day 22 hours left', isOverdue: false },
  ]);
});

describe('the file', () => {
  const file = (clock) => composeNotesFile({ ...empty, ...clock }, context);

  test('puts no colon after a label that is a question', () => {
    const asking = { ...labels, deadlines: { ...deadlines, discoveredAt: 'When did you know?' } };
    const record = { ...empty, discoveredAt: given('2026-05-04T09:30'), rules: ['nis2'] };
    expect(composeNotesFile(record, { ...context, labels: asking })).toContain(
      'When did you know? Mon 4 May 2026',
    );
  });

  test('has the hotline and the notes alone on a page without deadlines', () => {
    const plain = {
      ...context,
      labels: { ...labels, deadlines: undefined },
      hotline: { phone: '11 22' },
    };
    expect(
      composeNotesFile({ ...allAre('x'), discoveredAt: given('2026-05-04T09:30') }, plain),
    ).toBe(
      'Notes\n\nHotline: 11 22\n\nWhat:\nx\n\nWhen:\nx\n\nWhere:\nx\n\nSigns:\nx\n\nCall:\nx\n',
    );
  });

  test('has both numbers, both times, and every deadline and note', () => {
    const text = file({
      discoveredAt: given('2026-05-04T09:30'),
      classifiedAt: given('2026-05-09T10:00'),
      rules: ['dora', 'nis2'],
    });
    expect(text).toContain('Hotline: 11 22\nOr call 33 44\n');
    expect(text.slice(text.indexOf('Deadlines'))).toBe(`Deadlines
Aware: Mon 4 May 2026, 09:30 CEST
Classified: Sat 9 May 2026, 10:00 CEST

nis2: First, Tue 5 May 2026, 09:30 CEST
A day.
Report: https://nis2.test/

nis2: Second, Thu 7 May 2026, 09:30 CEST
Three days.
Report: https://nis2.test/

dora: First, Sat 9 May 2026, 14:00 CEST
Late.
Report: https://dora.test/

dora: Second, Tue 12 May 2026, 14:00 CEST
Three days. Or sooner.
Report: https://dora.test/

nis2: Last, Sun 7 Jun 2026, 09:30 CEST
A month. Unless ongoing.
Report: https://nis2.test/

dora: Last, Fri 12 Jun 2026, 14:00 CEST
A month. Unless updated.
Report: https://dora.test/

Only one.
Tell the users.
Tell the clients.
nis2 note.
dora note.
Only guidance.
Police: https://police.test/
`);
  });

  test.each([
    ['2030-05-04T09:30', '2030-05-04 09:30\nNot yet.'],
    ['2026-10-25T02:30', 'Sun 25 Oct 2026, 02:30 CEST\nThe first, Sun 25 Oct 2026, 02:30 CEST.'],
  ])('says of the time %s what the page says', (discoveredAt, said) => {
    expect(file({ discoveredAt: given(discoveredAt) })).toContain(`Aware: ${said}\n`);
  });
});
