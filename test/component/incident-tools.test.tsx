import { resetLocalTimeZone, setLocalTimeZone } from '@internationalized/date';
import { fireEvent, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fill } from '../../src/i18n/fill';
import { IncidentTools } from '../../src/forms/incident/incident-tools';
import { button, content, elapse, render } from '../support/render';
import { given } from '../unit/forms/fixtures';
import {
  draftPanel,
  draftText,
  field,
  fillIn,
  load,
  mailClient,
  getNotice,
  notices,
  shared,
  TO,
  typeEarly,
} from './form-helpers';

const labels = content.pages.emergency;
const { notes, deadlines } = labels;

const KEY = 'incident_notes';
const at = (text) => ({ ...given(text), zone: 'Europe/Copenhagen' });
const RECORD = {
  nature: 'Files are locked',
  discovered: '',
  affected: 'Server 1\nServer 2',
  signs: '',
  callback: '11 22',
  discoveredAt: at('2026-03-27T13:05'),
  classifiedAt: at('2026-03-27T14:00'),
  rules: ['gdpr', 'dora'],
  encrypt: [],
};
const store = (record) => sessionStorage.setItem(KEY, JSON.stringify(record));
const stored = () => JSON.parse(sessionStorage.getItem(KEY));

const open = (options = {}) =>
  render(<IncidentTools to={TO} labels={labels} sharedLabels={shared} />, options);
const input = (name, part = 'date') =>
  within(screen.getByRole('group', { name: deadlines[name] })).getByLabelText(deadlines[part]);
const shown = (name) => `${input(name).value}T${input(name, 'time').value}`;
function setTime(name, text) {
  for (const part of ['date', 'time'])
    fireEvent.input(input(name, part), { target: { value: given(text)[part] } });
}
const rule = (name) => screen.getByLabelText(deadlines.rules[name].who, { exact: false });
const rows = () => {
  const list = screen.queryByRole('list', { name: deadlines.heading.title });
  return list ? within(list).getAllByRole('listitem') : [];
};

beforeEach(() => {
  setLocalTimeZone('Europe/Copenhagen');
  vi.setSystemTime('2026-03-28T15:25+01:00');
});
afterEach(resetLocalTimeZone);

describe('the notes', () => {
  test('become the urgent draft even when empty, with the warning', async () => {
    const { mails } = mailClient();
    const { user } = open();
    await user.click(button(notes.submit));
    const body = expect.stringContaining(`${notes.labels.nature}:\r\n${shared.notProvided}`);
    expect(mails()).toEqual([{ to: TO, subject: labels.subject, body }]);
    expect(notices()).toEqual([getNotice(notes.opened)]);
    expect(draftPanel()).toHaveTextContent(notes.warning);
    expect(stored()).toBeNull();
  });

  test('are stored as they are typed', async () => {
    const { user } = open();
    await fillIn(user, {
      [notes.labels.nature]: RECORD.nature,
      [notes.labels.affected]: RECORD.affected,
      [notes.labels.callback]: RECORD.callback,
    });
    setTime('discoveredAt', '2026-03-27T13:05');
    await user.click(rule('gdpr'));
    await user.click(rule('dora'));
    setTime('classifiedAt', '2026-03-27T14:00');
    expect(stored()).toEqual(RECORD);
    expect(localStorage).toHaveLength(0);
  });

  test('come back after a reload, and once only after another page', async () => {
    store(RECORD);
    const { go } = open();
    expect(rows()).toHaveLength(4);
    await go('/elsewhere');
    await go(-1);
    expect(field(notes.labels.affected)).toHaveValue(RECORD.affected);
    expect(shown('classifiedAt')).toBe('2026-03-27T14:00');
    expect(rule('gdpr')).toBeChecked();
    expect(stored()).toEqual(RECORD);
  });

  test('are in the fields before hydration, where a key edits them', () => {
    store(RECORD);
    open({
      beforeScripts() {
        expect(shown('discoveredAt')).toBe('2026-03-27T13:05');
        expect(rule('gdpr')).toBeChecked();
        typeEarly(field(notes.labels.nature), '!');
        setTime('discoveredAt', '2026-03-27T09:00');
      },
    });
    expect(stored()).toEqual({
      ...RECORD,
      nature: 'Files are locked!',
      discoveredAt: at('2026-03-27T09:00'),
    });
  });

  test.each([
    ['{"nature":', ''],
    ['null', ''],
    ['["nature"]', ''],
    ['{"nature":"Kept","signs":7,"rules":["other"],"discoveredAt":"soon"}', 'Kept'],
  ])('stored as %s give what can be read', (text, nature) => {
    sessionStorage.setItem(KEY, text);
    open();
    expect(field(notes.labels.nature)).toHaveValue(nature);
    expect(field(notes.labels.signs)).toHaveValue('');
    expect(rows()).toEqual([]);
  });

  test('ask once for the time, and a change of it marks the draft', async () => {
    mailClient();
    const { user } = open();
    expect(screen.queryByLabelText(notes.labels.discovered)).toBeNull();
    await user.click(screen.getByText(notes.giveTime));
    expect(input('discoveredAt')).toHaveFocus();
    setTime('discoveredAt', '2026-03-27T13:05');
    await user.click(button(notes.submit));
    expect(draftText().value).toContain('Fri 27 Mar 2026, 13:05 CET');
    expect(draftPanel()).not.toHaveTextContent(shared.draft.outdated);
    setTime('discoveredAt', '2026-03-27T09:00');
    expect(draftPanel()).toHaveTextContent(shared.draft.outdated);
  });

  test('show a time that is stored as a text, in a field that can be emptied', async () => {
    store({ discovered: 'At dawn' });
    const { user } = open();
    expect(field(notes.labels.discovered)).toHaveValue('At dawn');
    await user.clear(field(notes.labels.discovered));
    expect(field(notes.labels.discovered)).toHaveFocus();
    expect(stored()).toBeNull();
  });

  test('are erased with their deadlines and draft, which can be undone', async () => {
    store(RECORD);
    mailClient();
    const { user } = open();
    await user.click(button(notes.submit));
    await user.dblClick(button(notes.erase));
    expect(sessionStorage).toHaveLength(0);
    expect(field(notes.labels.nature)).toHaveValue('');
    expect(rule('gdpr')).not.toBeChecked();
    expect(rows()).toEqual([]);
    expect(draftPanel()).toBeNull();
    expect(screen.getByRole('status')).toHaveTextContent(notes.erased);

    await user.click(field(notes.labels.signs));
    await user.click(button(notes.undo));
    expect(field(notes.labels.nature)).toHaveValue(RECORD.nature);
    expect(shown('classifiedAt')).toBe('2026-03-27T14:00');
    expect(stored()).toEqual(RECORD);
  });

  test('stay erased once something new is typed', async () => {
    store(RECORD);
    const { user, go } = open();
    await go('/elsewhere');
    await go(-1);
    await user.click(button(notes.erase));
    await user.type(field(notes.labels.signs), 'x');
    expect(screen.queryByText(notes.undo)).toBeNull();
    await user.click(rule('dora'));
    expect(stored()).toMatchObject({
      nature: '',
      classifiedAt: given(''),
      signs: 'x',
      rules: ['dora'],
    });
  });

  test('download as a text file for Notepad, with the deadlines', async () => {
    store(RECORD);
    const address = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:notes');
    const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
    await open().user.click(button(notes.download));

    expect(click.mock.contexts[0].href).toBe('blob:notes');
    expect(click.mock.contexts[0].download).toBe('incident-notes.txt');
    const text = Buffer.from(await address.mock.calls[0][0].arrayBuffer()).toString();
    expect(text[0]).toBe('\uFEFF');
    expect(text).toContain(content.site.phones.primary);
    expect(text).toContain('Server 1\r\nServer 2');
    expect(text).toContain('Mon 30 Mar 2026, 14:05 CEST');
  });
});

describe('the calculator', () => {
  test('shows each deadline with its time left or overdue, and keeps counting', async () => {
    const { user } = open();
    setTime('discoveredAt', '2026-03-27T13:05');
    expect(screen.getByText(deadlines.empty)).toBeVisible();
    await user.click(rule('nis2'));

    const [warning, notification, final] = rows();
    expect(warning).toHaveTextContent(fill(deadlines.overdue, { time: '2 hours 20 minutes' }));
    expect(notification).toHaveTextContent('Mon 30 Mar 2026, 14:05 CEST');
    expect(notification).toHaveTextContent(fill(deadlines.left, { time: '1 day 21 hours' }));
    expect(final).toHaveTextContent(deadlines.finalReports.nis2);
    expect(screen.getByText(deadlines.alsoTell.nis2)).toBeVisible();
    const { href } = deadlines.rules.nis2.report;
    expect(within(final).getByRole('link')).toHaveAttribute('href', href);

    await elapse(60_000);
    expect(warning).toHaveTextContent(fill(deadlines.overdue, { time: '2 hours 21 minutes' }));
  });

  test('says that a time is in the future, and Now corrects it', async () => {
    const { user } = open();
    await user.click(rule('gdpr'));
    setTime('discoveredAt', '2026-03-28T15:26');
    expect(input('discoveredAt')).toHaveAccessibleDescription(deadlines.future);
    expect(rows()).toEqual([]);

    await user.click(button(`${deadlines.now}: ${deadlines.discoveredAt}`));
    expect(shown('discoveredAt')).toBe('2026-03-28T15:25');
    expect(input('discoveredAt')).not.toHaveAccessibleDescription();
    expect(rows()[0]).toHaveTextContent('Tue 31 Mar 2026, 16:25 CEST');
  });

  test.each([
    ['0026-03-27T13:05', deadlines.shortYear, 0],
    ['2026-03-27', deadlines.timeMissing, 0],
    ['2025-10-26T02:30', fill(deadlines.repeatedHour, { time: 'Sun 26 Oct 2025, 02:30 CEST' }), 1],
  ])('says of %s: %s', (discoveredAt, message, count) => {
    store({ discoveredAt: at(discoveredAt), rules: ['gdpr'] });
    open();
    expect(input('discoveredAt')).toHaveAccessibleDescription(message);
    expect(rows()).toHaveLength(count);
  });

  test('keeps Now in the repeated autumn hour, also when the device changes zone', async () => {
    vi.setSystemTime('2026-10-25T02:30+01:00');
    const { user } = open();
    await user.click(rule('gdpr'));
    await user.click(button(`${deadlines.now}: ${deadlines.discoveredAt}`));
    expect(rows()[0]).toHaveTextContent('Wed 28 Oct 2026, 02:30 CET');

    setLocalTimeZone('Europe/London');
    load(<IncidentTools to={TO} labels={labels} sharedLabels={shared} />);
    expect(shown('discoveredAt')).toBe('2026-10-25T01:30');
    expect(rows()[0]).toHaveTextContent('Wed 28 Oct 2026, 01:30 GMT');
  });

  test('gives every limit and duty as text in the prerendered page', () => {
    let html;
    open({ beforeScripts: () => (html = document.body.cloneNode(true)) });
    for (const control of html.querySelectorAll('[data-needs-scripts]')) control.remove();
    const limits = Object.values(deadlines.reports).map(({ description }) => description);
    for (const text of [...limits, deadlines.alsoTell.dora, deadlines.rules.dora.note])
      expect(html).toHaveTextContent(text);
  });

  test('asks for a classification only under DORA', async () => {
    store({ discoveredAt: at('2026-03-28T09:00'), rules: ['nis2'] });
    const { user } = open();
    expect(screen.queryByText(deadlines.classifiedAt)).toBeNull();
    await user.click(rule('dora'));
    expect(screen.getByText(deadlines.doraReplacesNis2)).toBeVisible();

    setTime('classifiedAt', '2026-03-28T08:00');
    expect(input('classifiedAt')).toHaveAccessibleDescription(deadlines.classifiedEarly);
    setTime('classifiedAt', '2026-03-28T12:00');
    expect(rows()[0]).toHaveTextContent('Sat 28 Mar 2026, 16:00 CET');
  });
});

describe('on a page without', () => {
  const without = (...sections) => {
    const rest = Object.fromEntries(
      Object.entries(labels).filter(([name]) => !sections.includes(name)),
    );
    return render(<IncidentTools to={TO} labels={rest} sharedLabels={shared} />);
  };

  test('deadlines, the notes ask for the time in words', async () => {
    const { mails } = mailClient();
    const { user } = without('deadlines');
    await fillIn(user, { [notes.labels.discovered]: 'At dawn' });
    await user.click(button(notes.submit));
    expect(mails()[0].body).toContain(`${notes.labels.discovered}:\r\nAt dawn`);
  });

  test('notes, the deadlines are kept and can be erased', async () => {
    store(RECORD);
    const { user } = without('notes');
    expect(rows()).toHaveLength(4);
    await user.click(button(shared.erasing.erase));
    expect([rows(), stored()]).toEqual([[], null]);
  });

  test('either, nothing is drawn', () => {
    expect(without('notes', 'deadlines').container.querySelector('section')).toBeNull();
  });
});
