import { screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { fill } from '../../src/i18n/fill';
import { ContactForm } from '../../src/forms/contact/contact-form';
import { breakStorage, button, content, elapse, link, render } from '../support/render';
import {
  draftPanel,
  draftText,
  errorLinks,
  errorMessages,
  errorSummary,
  field,
  fillIn,
  load,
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

const form = <ContactForm to={TO} copy={copy} shared={shared} services={services} />;
const open = (at = '/contact', options = {}) => ({
  ...mailClient(),
  ...render(form, {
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

test('answers and the draft outlive a visit to another page, in this tab alone', async () => {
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
  expect(localStorage).toHaveLength(0);
});

test('submits what a password manager has put in the fields, unannounced', async () => {
  const { user, mails } = open();
  for (const [label, text] of Object.entries({ ...answers, [sender.phone]: '11 22' }))
    field(label).value = text;
  await user.click(button(copy.submit));
  expect(mails()[0].body).toContain(`${sender.phone}: 11 22`);
});

test('Undo brings back what a password manager had put in the fields', async () => {
  const { user } = open();
  field(sender.name).value = 'Åse Holm';
  await user.click(button(shared.erasing.erase));
  expect(field(sender.name)).toHaveValue('');
  await user.click(button(shared.erasing.undo));
  expect(field(sender.name)).toHaveValue('Åse Holm');
});

test('in Firefox, opens the draft by a link, which leaves no blank tab', async () => {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Gecko/20100101 Firefox/150.0');
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  const { user, mails } = open();
  await fillIn(user, answers);
  await user.click(button(copy.submit));
  expect(click.mock.contexts).toMatchObject([
    { href: link(shared.draft.open).href, target: '_blank' },
  ]);
  expect(mails()).toEqual([]);
});

test('a choice that is not on offer shows as the general one, and is kept', async () => {
  const { user } = open();
  await user.selectOptions(field(copy.service), 'mdr');
  const fewer = <ContactForm {...form.props} inquiries={['training']} />;
  await fillIn(load(fewer).user, answers);
  expect(screen.getAllByRole('option').map(({ value }) => value)).toEqual(['general', 'training']);
  expect(field(copy.service)).toHaveValue('general');

  await load(form).user.click(button(copy.submit));
  expect(field(copy.service)).toHaveValue('mdr');
  load(fewer);
  expect(draftPanel()).toHaveTextContent(copy.options.general);
});

test.each(['{"name":', 'null', '[]', '{"name":{},"service":"x","drafted":{"name":1},"step":2}'])(
  'stored as %s, the form is empty and works',
  async (damaged) => {
    for (const part of ['answers', 'progress', 'query'])
      sessionStorage.setItem(`contact_${part}`, damaged);
    const { user, mails } = open();
    expect(field(sender.name)).toHaveValue('');
    expect(draftPanel()).toBeNull();
    await fillIn(user, answers);
    await user.click(button(copy.submit));
    expect(mails()).toMatchObject([{ subject: copy.options.general }]);
  },
);

test.each([
  ['blocked', ['getItem', 'setItem', 'removeItem']],
  ['full', ['setItem']],
])(
  'with the storage %s, answers stay in memory, and the browser asks first',
  async (_, methods) => {
    const asksBeforeLeaving = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
    breakStorage(...methods);
    // The link's query is kept too, and is not worth a question.
    const { user, go } = open('/contact?from=mail');
    expect(asksBeforeLeaving()).toBe(false);
    await fillIn(user, answers);
    await user.click(button(copy.submit));
    await go('/elsewhere');
    expect(asksBeforeLeaving()).toBe(true);
    await go(-1);
    expect(field(sender.name)).toHaveValue('Åse Holm');
    expect(draftPanel()).toBeVisible();

    await user.click(button(shared.erasing.erase));
    expect(asksBeforeLeaving()).toBe(false);
  },
);

test('what the browser has refilled gives way to what is stored', async () => {
  await fillIn(open().user, { [sender.name]: 'New name' });
  load(form, {
    type: 'back_forward',
    beforeScripts() {
      field(sender.name).value = 'Old name';
      field(sender.company).value = 'Erased company';
      field(copy.message).value = 'Typed just now';
    },
  });
  expect([sender.name, sender.company, copy.message].map((label) => field(label).value)).toEqual([
    'New name',
    '',
    'Typed just now',
  ]);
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
    expect(field(copy.message)).toHaveValue(answers[copy.message]);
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

  test('is not joined to a message of the visitor’s own', async () => {
    const { user, go } = open();
    await fillIn(user, { [copy.message]: 'My own words' });
    await go('/contact?service=watch');
    expect(field(copy.service)).toHaveDisplayValue(copy.options.mdr);
    expect(field(copy.message)).toHaveValue('My own words');
  });

  test.each([
    [
      'coming Back',
      async (go) => {
        await go('/elsewhere');
        await go(-1);
      },
    ],
    ['a reload', () => load(form, { at: '/contact?service=watch' })],
    [
      'the language switch',
      () => load(form, { at: '/da/contact?service=watch', type: 'navigate' }),
    ],
    [
      'Back to an earlier link',
      () => load(form, { at: '/contact?service=posters', type: 'back_forward' }),
    ],
  ])('is not applied again by %s', async (_, move) => {
    const { user, go } = open('/contact?service=watch');
    await user.selectOptions(field(copy.service), 'incident');
    await fillIn(user, { [copy.message]: 'My own words' });
    await move(go);
    expect(field(copy.service)).toHaveDisplayValue(copy.options.incident);
    expect(field(copy.message)).toHaveValue('My own words');
  });
});
