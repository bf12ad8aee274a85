import { screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { fill } from '../../src/i18n/fill';
import { CareersForm } from '../../src/forms/careers/careers-form';
import { button, content, elapse, link, render } from '../support/render';
import {
  draftPanel,
  draftText,
  errorMessages,
  errorSummary,
  field,
  fillIn,
  load,
  mailClient,
  getNotice,
  notices,
  readMailto,
  shared,
  TO,
} from './form-helpers';

const labels = {
  ...content.pages.careers.form,
  mail: {
    role: 'For {role}',
    subject: 'A job',
    letter: '{fullName}|{linkedinProfile}|{applicantPhone}|{shortBio}',
  },
};
const { labels: fieldLabels, errors } = labels;
const draftLabels = shared.draft;

const TYPED = ['Ida Berg', 'linkedin.com/in/ida/', '11 22', 'Tester'];
const BEFORE_BIO = 'Ida Berg|https://www.linkedin.com/in/ida|11 22|';
const LETTER = `${BEFORE_BIO}Tester`;
const LABELS = [
  fieldLabels.fullName,
  fieldLabels.linkedinProfile,
  fieldLabels.phone,
  fieldLabels.shortBio,
];
const values = () => LABELS.map((label) => field(label).value);

const roles = [
  { id: 'analyst', title: 'Security ana\u00ADlyst' },
  { id: 'tester', title: 'Tester', closes: '2026-03-31' },
];
const form = <CareersForm to={TO} labels={labels} sharedLabels={shared} roles={roles} />;
const open = (at = '/careers') => ({
  ...mailClient(),
  ...render(form, { at }),
});

async function filledIn(changes = {}, at = undefined) {
  const page = open(at);
  const answers = Object.fromEntries(LABELS.map((label, index) => [label, TYPED[index]]));
  await fillIn(page.user, { ...answers, ...changes });
  return page;
}

async function submitted(changes) {
  const page = await filledIn(changes);
  await page.user.click(button(labels.submit));
  return page;
}

async function copied(user, label = draftLabels.copy) {
  const write = vi.spyOn(navigator.clipboard, 'writeText');
  await user.click(button(label));
  return write.mock.lastCall[0];
}

test('requires all four fields, and a real profile address', async () => {
  const { user, mails } = open();
  await user.click(button(labels.submit));
  expect(errorSummary()).toHaveFocus();
  expect(errorMessages()).toEqual([
    errors.fullName,
    errors.linkedinProfile,
    errors.phone,
    errors.shortBio,
  ]);

  await fillIn(user, { [fieldLabels.linkedinProfile]: 'ida' });
  expect(field(fieldLabels.linkedinProfile)).toHaveAccessibleDescription(
    expect.stringContaining(errors.linkedinInvalid),
  );
  expect(mails()).toEqual([]);
});

test('opens the letter, says so, and clears the form without raising errors', async () => {
  const { user, mails, go } = await submitted();
  expect(mails()).toEqual([{ to: TO, subject: 'A job', body: LETTER }]);
  expect(notices()).toEqual([getNotice(labels.opened)]);
  expect(values()).toEqual(['', '', '', '']);

  await user.type(field(fieldLabels.phone), '1{Backspace}');
  expect(errorSummary()).toBeUndefined();
  await go('/elsewhere');
  await go(-1);
  expect(values()).toEqual(['', '', '', '']);
  expect(draftText()).toHaveValue(LETTER);
});

test('is submitting for 600 ms, and then moves the focus to the draft', async () => {
  await submitted();
  await elapse(599);
  expect(button(labels.submitting)).toBeDisabled();
  expect(draftPanel()).not.toHaveFocus();
  await elapse(1);
  expect(button(labels.submit)).toBeEnabled();
  expect(draftPanel()).toHaveFocus();
});

test('leaves the focus with a visitor who has moved on', async () => {
  const { user } = await submitted();
  await user.click(field(fieldLabels.phone));
  await elapse(600);
  expect(field(fieldLabels.phone)).toHaveFocus();
});

test('a double click opens one draft, and raises no errors', async () => {
  const { user, mails } = await filledIn();
  await user.dblClick(button(labels.submit));
  expect(mails()).toHaveLength(1);
  expect(errorSummary()).toBeUndefined();
});

test.each([
  ['null', () => null],
  [
    'an exception',
    () => {
      throw new Error('Blocked');
    },
  ],
])('blocked by %s, it keeps the answers for another try', async (_, block) => {
  const { user, open: windowOpen } = await filledIn();
  windowOpen.mockImplementationOnce(block);
  await user.click(button(labels.submit));
  expect(notices()).toEqual([getNotice(shared.blocked)]);
  expect(values()).toEqual(TYPED);
  expect(draftText()).toHaveValue(LETTER);

  await elapse(600);
  await user.click(button(labels.submit));
  await elapse(500);
  expect(notices()).toEqual([getNotice(labels.opened)]);
});

describe('a role', () => {
  const notice = (kind, { title }) => screen.queryByText(fill(labels.role[kind], { role: title }));

  test('is named above the form and in the letter, also after a reload', async () => {
    const { mails } = await filledIn({}, '/careers?role=analyst');
    const { user } = load(form, { at: '/careers?role=analyst' });
    expect(notice('applying', roles[0])).toBeVisible();
    await user.click(button(labels.submit));
    expect(mails()).toEqual([
      { to: TO, subject: 'A job', body: `For Security analyst\r\n\r\n${LETTER}` },
    ]);
  });

  test('can be dropped for good, until its link is followed again', async () => {
    await open('/careers?role=analyst').user.click(button(labels.role.drop));
    const { go } = load(form, { at: '/careers?role=analyst' });
    expect(notice('applying', roles[0])).toBeNull();
    await go('/careers?role=analyst#application-form');
    expect(notice('applying', roles[0])).toBeVisible();
  });

  test.each([labels.submit, shared.erasing.erase])(
    'is still named after "%s", as the address has it',
    async (name) => {
      const { user, mails } = await filledIn({}, '/careers?role=analyst');
      await user.click(button(name));
      await elapse(600);
      expect(screen.queryByText(shared.draft.outdated)).toBeNull();
      await fillIn(user, Object.fromEntries(LABELS.map((label, index) => [label, TYPED[index]])));
      await user.click(button(labels.submit));
      expect(mails().at(-1).body).toContain('For Security analyst');
    },
  );

  test('outdates the letter for another role, and is the one that Edit keeps', async () => {
    vi.setSystemTime('2026-03-01T12:00');
    const { user, go, mails } = await filledIn({}, '/careers?role=analyst');
    await user.click(button(labels.submit));
    await elapse(600);
    await go('/careers?role=tester#application-form');
    expect(draftPanel()).toHaveTextContent(draftLabels.outdated);
    await user.click(button(draftLabels.edit));
    await user.click(button(labels.submit));
    expect(mails()[1].body).toBe(`For Tester\r\n\r\n${LETTER}`);
    expect(draftPanel()).not.toHaveTextContent(draftLabels.outdated);
  });

  test('that was dropped is not named over an open application', async () => {
    const { user } = await filledIn({}, '/careers?role=analyst');
    await user.click(button(labels.role.drop));
    await user.click(button(labels.submit));
    expect(notice('applying', roles[0])).toBeNull();
    expect(draftPanel()).not.toHaveTextContent(draftLabels.outdated);
  });

  test('stays when the page’s own link to the form drops the query', async () => {
    await open('/careers?role=analyst').go('/careers#application-form');
    expect(notice('applying', roles[0])).toBeVisible();
  });

  test('is ignored when it is unknown', async () => {
    const { user, mails } = await filledIn({}, '/careers?role=constructor');
    expect(screen.queryByText(labels.role.drop)).toBeNull();
    await user.click(button(labels.submit));
    expect(mails()[0].body).toBe(LETTER);
  });

  test('takes no application once it has closed, also on a page left open', async () => {
    vi.setSystemTime('2026-03-31T12:00');
    const { user, mails } = await filledIn({}, '/careers?role=tester');
    expect(notice('applying', roles[1])).toBeVisible();
    vi.setSystemTime('2026-04-01T12:00');
    await user.click(button(labels.submit));
    expect(notice('closed', roles[1])).toHaveFocus();
    expect(mails()).toEqual([]);

    await user.click(button(labels.role.drop));
    await user.click(button(labels.submit));
    expect(mails()[0].body).toBe(LETTER);
  });
});

describe('the draft panel', () => {
  test('shows the mail, the reminder, and a link for each mail program', async () => {
    const { open: windowOpen } = await submitted();
    for (const text of [TO, 'A job', draftLabels.help, labels.attachCv, draftLabels.webmail]) {
      expect(draftPanel()).toHaveTextContent(text);
    }
    expect(link(draftLabels.open)).toHaveAttribute('href', windowOpen.mock.calls[0][0]);
    const webmails = [draftLabels.gmail, draftLabels.outlook, draftLabels.outlookPersonal].map(
      (name) => {
        const { host, searchParams } = new URL(link(name).href);
        return [host, searchParams.get('body')];
      },
    );
    expect(webmails).toEqual([
      ['mail.google.com', LETTER],
      ['outlook.office.com', LETTER],
      ['outlook.live.com', LETTER],
    ]);
  });

  test.each([
    [draftLabels.copyTo, TO],
    [draftLabels.copySubject, 'A job'],
    [draftLabels.copy, LETTER],
  ])('"%s" copies that alone', async (label, text) => {
    const { user } = await submitted();
    expect(await copied(user, label)).toBe(text);
    expect(screen.getByText(draftLabels.copied)).toHaveRole('status');
  });

  test('Copy selects the text when the clipboard is refused', async () => {
    const { user } = await submitted();
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Refused'));
    await user.click(button(draftLabels.copy));
    expect(draftText()).toHaveFocus();
    expect(draftText()).toMatchObject({ selectionStart: 0, selectionEnd: LETTER.length });
    expect(screen.getByText(draftLabels.selected)).toHaveRole('status');
    await user.click(button(draftLabels.copyTo));
    expect(String(getSelection())).toBe(TO);
  });

  test('Edit puts back what was typed, for a second draft', async () => {
    const { user, mails } = await submitted();
    await elapse(600);
    await user.click(button(draftLabels.edit));
    expect(values()).toEqual(TYPED);
    expect(field(fieldLabels.fullName)).toHaveFocus();

    await user.type(field(fieldLabels.shortBio), '!');
    await user.click(button(labels.submit));
    expect(mails().map(({ body }) => body)).toEqual([LETTER, `${LETTER}!`]);
    expect(draftText()).toHaveValue(`${LETTER}!`);
  });

  test('Edit keeps what has been typed since', async () => {
    const { user } = await submitted();
    await fillIn(user, { [fieldLabels.shortBio]: 'A better bio' });
    await user.click(button(draftLabels.edit));
    expect(values()).toEqual(TYPED.with(3, 'A better bio'));
  });

  test.each([
    [400, true],
    [700, false],
  ])('%i Danish letters are too long for Windows, and are copied whole', async (count, fits) => {
    vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Windows NT 10.0');
    const bio = 'ø'.repeat(count);
    const { user, mails } = await submitted({ [fieldLabels.shortBio]: bio });
    expect(mails()).toEqual([{ to: TO, subject: 'A job' }]);
    expect(notices()).toEqual([getNotice({ ...labels.opened, message: shared.pasteMessage })]);
    expect(draftPanel()).toHaveTextContent(draftLabels.longHelp);
    expect(draftPanel().querySelector('a, button')).toHaveAccessibleName(draftLabels.copy);
    expect('body' in readMailto(link(draftLabels.gmail).href)).toBe(fits);
    expect(draftPanel().textContent.includes(draftLabels.longWebmail)).toBe(!fits);

    expect(await copied(user)).toBe(BEFORE_BIO + bio);
  });
});
