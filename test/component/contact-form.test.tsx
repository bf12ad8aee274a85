import { screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { fill } from '../../src/i18n/fill';
import { ContactForm } from '../../src/forms/contact/contact-form';
import { button, content, elapse, link, render } from '../support/render';
import {
  draftPanel,
  draftText,
  errorLinks,
  errorMessages,
  errorSummary,
  field,
  fillIn,
  mailClient,
  noticeOf,
  notices,
  shared,
  TO,
} from './form-helpers';

const copy = content.pages.contact.form;
const { sender } = shared;
const services = [
  { id: 'watch', title: 'Night Watch', inquiry: 'mdr' },
  { id: 'posters', title: 'Posters', inquiry: 'training' },
];
const answers = {
  [sender.name]: 'Åse Holm',
  [sender.email]: 'aase@holm.test',
  [copy.message]: 'R&D needs\n100% help',
};

const open = (at = '/contact', options = {}) => ({
  ...mailClient(),
  ...render(<ContactForm to={TO} copy={copy} shared={shared} services={services} />, {
    at,
    ...options,
  }),
});

test('opens the draft in a new window, says so, and keeps the answers out of the address', async () => {
  const { user, open: windowOpen, mails, location } = open();
  await fillIn(user, { ...answers, [sender.phone]: '+45 11 22' });
  await user.selectOptions(field(copy.service), 'training');
  await user.click(button(copy.submit));

  expect(windowOpen.mock.calls).toEqual([[expect.stringMatching(/^mailto:/), '_blank']]);
  expect(mails()[0]).toEqual({
    to: TO,
    subject: fill(copy.mail.subject, { service: copy.options.training }),
    body: [
      `${sender.nameInMail}: Åse Holm`,
      `${sender.email}: aase@holm.test`,
      `${sender.company}: ${shared.notProvided}`,
      `${sender.phone}: +45 11 22`,
      `${copy.mail.service}: ${copy.options.training}`,
      '',
      `${copy.message}:`,
      'R&D needs\r\n100% help',
    ].join('\r\n'),
  });
  expect(notices()).toEqual([noticeOf(copy.opened)]);
  expect(field(sender.name)).toHaveValue('Åse Holm');
  expect(location().search).toBe('');
});

test('has the browser’s own hints, and a plain link', () => {
  open();
  for (const label of Object.keys(answers)) expect(field(label)).toBeRequired();
  expect(field(sender.company)).not.toBeRequired();
  expect(field(sender.email)).toHaveAttribute('type', 'email');
  expect(field(sender.phone)).toHaveAttribute('autocomplete', 'tel');
  expect(field(copy.service)).toHaveDisplayValue(copy.options.general);
  expect(link(TO)).toHaveAttribute('href', `mailto:${TO}`);
});

describe('errors', () => {
  test('the summary takes focus at each attempt, and links to the fields in order', async () => {
    const { user, mails } = open();
    await fillIn(user, { [sender.name]: '  ', [sender.company]: 'x'.repeat(201) });
    await user.click(button(copy.submit));

    const messages = [
      sender.nameRequired,
      sender.emailRequired,
      fill(shared.tooLong, { limit: 200 }),
      copy.messageRequired,
    ];
    expect(errorSummary()).toHaveFocus();
    expect(errorMessages()).toEqual(messages);
    const labels = [sender.name, sender.email, sender.company, copy.message];
    for (const [index, label] of labels.entries()) {
      await user.click(errorLinks()[index]);
      expect(field(label)).toHaveFocus();
      expect(field(label)).toHaveAttribute('aria-invalid', 'true');
      expect(field(label)).toHaveAccessibleDescription(messages[index]);
    }

    await user.click(button(copy.submit));
    expect(errorSummary()).toHaveFocus();
    expect(field(sender.company)).toHaveValue('x'.repeat(201));
    expect(mails()).toEqual([]);
  });

  test('come on submit, and then follow each change without taking the focus', async () => {
    const { user } = open();
    await fillIn(user, { [sender.email]: 'aase', [sender.name]: 'Åse' });
    expect(screen.queryByText(sender.emailInvalid)).toBeNull();

    await user.click(button(copy.submit));
    expect(errorMessages()).toEqual([sender.emailInvalid, copy.messageRequired]);
    await user.clear(field(sender.email));
    expect(errorMessages()).toEqual([sender.emailRequired, copy.messageRequired]);
    await fillIn(user, answers);
    expect(errorSummary()).toBeUndefined();
    expect(field(copy.message)).toHaveFocus();
  });
});

test('answers and the draft outlive a visit to another page, and are never stored', async () => {
  const { user, go } = open();
  await fillIn(user, answers);
  await user.selectOptions(field(copy.service), 'incident');
  await user.click(button(copy.submit));
  const { value } = draftText();

  await go('/elsewhere');
  expect(draftPanel()).toBeNull();
  await go(-1);
  await elapse(500);
  for (const [label, text] of Object.entries(answers)) expect(field(label)).toHaveValue(text);
  expect(field(copy.service)).toHaveDisplayValue(copy.options.incident);
  expect(draftText()).toHaveValue(value);
  expect(notices()).toEqual([]);
  expect([localStorage.length, sessionStorage.length]).toEqual([0, 0]);
});

describe('the query', () => {
  const starter = (kind, service) => `${fill(copy.starters[kind], { service })}\n\n`;

  test.each([
    ['service=watch', 'mdr', starter('service', 'Night Watch')],
    ['service=posters&topic=samples', 'training', starter('samples', 'Posters')],
    ['service=posters&topic=other', 'training', starter('service', 'Posters')],
    ['service=unknown&topic=samples', 'general', ''],
    ['service=constructor', 'general', ''],
  ])('%s selects %s', (query, option, message) => {
    open(`/contact?${query}`);
    expect(field(copy.service)).toHaveDisplayValue(copy.options[option]);
    expect(field(copy.message)).toHaveValue(message);
  });

  test('gives way to what was entered before the scripts arrived', async () => {
    const { user, mails } = open('/contact?service=watch', {
      beforeScripts() {
        for (const [label, text] of Object.entries(answers)) field(label).value = text;
        field(copy.service).value = 'incident';
      },
    });
    expect(field(copy.service)).toHaveDisplayValue(copy.options.incident);
    expect(field(copy.message)).toHaveValue(
      starter('service', 'Night Watch') + answers[copy.message],
    );
    await user.click(button(copy.submit));
    expect(mails()[0].body).toContain('Åse Holm');
  });

  test('another service replaces the first line, and keeps the visitor’s words', async () => {
    const { user, go } = open('/contact?service=watch');
    await user.type(field(copy.message), 'Hi');
    await go('/elsewhere');
    await go('/contact?service=posters');
    expect(field(copy.service)).toHaveDisplayValue(copy.options.training);
    expect(field(copy.message)).toHaveValue(`${starter('service', 'Posters')}Hi`);
  });

  test.each([
    ['coming Back', ['/elsewhere', -1]],
    ['the skip link', ['/contact?service=watch#main']],
  ])('is not applied again by %s', async (_, moves) => {
    const { user, go } = open('/contact?service=watch');
    await user.selectOptions(field(copy.service), 'incident');
    await fillIn(user, { [copy.message]: 'My own words' });
    for (const move of moves) await go(move);
    expect(field(copy.service)).toHaveDisplayValue(copy.options.incident);
    expect(field(copy.message)).toHaveValue('My own words');
  });
});
