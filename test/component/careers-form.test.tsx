import { screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { CareersForm } from '../../src/forms/careers/careers-form';
import { button, content, elapse, link, render } from '../support/render';
import {
  draftPanel,
  draftText,
  errorMessages,
  errorSummary,
  field,
  fillIn,
  mailClient,
  noticeOf,
  notices,
  readMailto,
  shared,
  TO,
} from './form-helpers';

const copy = {
  ...content.pages.careers.form,
  mail: { subject: 'A job', letter: '{fullName}|{linkedinProfile}|{applicantPhone}|{shortBio}' },
};
const { labels, errors } = copy;
const words = shared.draft;

const TYPED = ['Ida Berg', 'linkedin.com/in/ida/', '11 22', 'Tester'];
const BEFORE_BIO = 'Ida Berg|https://www.linkedin.com/in/ida|11 22|';
const LETTER = `${BEFORE_BIO}Tester`;
const LABELS = [labels.fullName, labels.linkedinProfile, labels.phone, labels.shortBio];
const values = () => LABELS.map((label) => field(label).value);

const open = () => ({
  ...mailClient(),
  ...render(<CareersForm to={TO} copy={copy} shared={shared} />),
});

async function filledIn(changes = {}) {
  const page = open();
  const answers = Object.fromEntries(LABELS.map((label, index) => [label, TYPED[index]]));
  await fillIn(page.user, { ...answers, ...changes });
  return page;
}

async function submitted(changes) {
  const page = await filledIn(changes);
  await page.user.click(button(copy.submit));
  return page;
}

async function copied(user) {
  const write = vi.spyOn(navigator.clipboard, 'writeText');
  await user.click(button(words.copy));
  return write.mock.lastCall[0];
}

test('requires all four fields, and a real profile address', async () => {
  const { user, mails } = open();
  await user.click(button(copy.submit));
  expect(errorSummary()).toHaveFocus();
  expect(errorMessages()).toEqual([
    errors.fullName,
    errors.linkedinProfile,
    errors.phone,
    errors.shortBio,
  ]);

  await fillIn(user, { [labels.linkedinProfile]: 'ida' });
  expect(field(labels.linkedinProfile)).toHaveAccessibleDescription(
    expect.stringContaining(errors.linkedinInvalid),
  );
  expect(mails()).toEqual([]);
});

test('opens the letter, says so, and clears the form without raising errors', async () => {
  const { user, mails, go } = await submitted();
  expect(mails()).toEqual([{ to: TO, subject: 'A job', body: LETTER }]);
  expect(notices()).toEqual([noticeOf(copy.opened)]);
  expect(values()).toEqual(['', '', '', '']);

  await user.type(field(labels.phone), '1{Backspace}');
  expect(errorSummary()).toBeUndefined();
  await go('/elsewhere');
  await go(-1);
  expect(values()).toEqual(['', '', '', '']);
  expect(draftText()).toHaveValue(LETTER);
});

test('is submitting for 600 ms, and then moves the focus to the draft', async () => {
  await submitted();
  await elapse(599);
  expect(button(copy.submitting)).toBeDisabled();
  expect(draftPanel()).not.toHaveFocus();
  await elapse(1);
  expect(button(copy.submit)).toBeEnabled();
  expect(draftPanel()).toHaveFocus();
});

test('leaves the focus with a visitor who has moved on', async () => {
  const { user } = await submitted();
  await user.click(field(labels.phone));
  await elapse(600);
  expect(field(labels.phone)).toHaveFocus();
});

test('a double click opens one draft, and raises no errors', async () => {
  const { user, mails } = await filledIn();
  await user.dblClick(button(copy.submit));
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
  await user.click(button(copy.submit));
  expect(notices()).toEqual([noticeOf(shared.blocked)]);
  expect(values()).toEqual(TYPED);
  expect(draftText()).toHaveValue(LETTER);

  await elapse(600);
  await user.click(button(copy.submit));
  await elapse(500);
  expect(notices()).toEqual([noticeOf(copy.opened)]);
});

describe('the draft panel', () => {
  test('shows the mail, the reminder, and a link for each mail program', async () => {
    const { open: windowOpen } = await submitted();
    for (const text of [TO, 'A job', words.help, copy.attachCv, words.webmail]) {
      expect(draftPanel()).toHaveTextContent(text);
    }
    expect(link(words.open)).toHaveAttribute('href', windowOpen.mock.calls[0][0]);
    const webmails = [words.gmail, words.outlook, words.outlookPersonal].map((name) => {
      const { host, searchParams } = new URL(link(name).href);
      return [host, searchParams.get('body')];
    });
    expect(webmails).toEqual([
      ['mail.google.com', LETTER],
      ['outlook.office.com', LETTER],
      ['outlook.live.com', LETTER],
    ]);
  });

  test('Copy takes the recipient and subject along', async () => {
    const { user } = await submitted();
    expect(await copied(user)).toBe(`${words.to}: ${TO}\n${words.subject}: A job\n\n${LETTER}`);
    expect(screen.getByRole('status')).toHaveTextContent(words.copied);
  });

  test('Copy selects the text when the clipboard is refused', async () => {
    const { user } = await submitted();
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Refused'));
    await user.click(button(words.copy));
    expect(draftText()).toHaveFocus();
    expect(draftText()).toMatchObject({ selectionStart: 0, selectionEnd: LETTER.length });
    expect(screen.getByRole('status')).toHaveTextContent(words.selected);
  });

  test('Edit puts back what was typed, for a second draft', async () => {
    const { user, mails } = await submitted();
    await elapse(600);
    await user.click(button(words.edit));
    expect(values()).toEqual(TYPED);
    expect(field(labels.fullName)).toHaveFocus();

    await user.type(field(labels.shortBio), '!');
    await user.click(button(copy.submit));
    expect(mails().map(({ body }) => body)).toEqual([LETTER, `${LETTER}!`]);
    expect(draftText()).toHaveValue(`${LETTER}!`);
  });

  test('Edit keeps what has been typed since', async () => {
    const { user } = await submitted();
    await fillIn(user, { [labels.shortBio]: 'A better bio' });
    await user.click(button(words.edit));
    expect(values()).toEqual(TYPED.with(3, 'A better bio'));
  });

  test.each([
    [400, true],
    [700, false],
  ])('%i Danish letters are too long for the link, and are copied whole', async (count, fits) => {
    const bio = 'ø'.repeat(count);
    const { user, mails } = await submitted({ [labels.shortBio]: bio });
    expect(mails()).toEqual([{ to: TO, subject: 'A job' }]);
    expect(notices()).toEqual([noticeOf({ ...copy.opened, message: shared.pasteMessage })]);
    expect(draftPanel()).toHaveTextContent(words.longHelp);
    expect(draftPanel().querySelector('a, button')).toHaveAccessibleName(words.copy);
    expect('body' in readMailto(link(words.gmail).href)).toBe(fits);
    expect(draftPanel().textContent.includes(words.longWebmail)).toBe(!fits);

    expect(await copied(user)).toBe(BEFORE_BIO + bio);
  });
});
