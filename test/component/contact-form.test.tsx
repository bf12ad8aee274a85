import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { fill } from '../../src/i18n/fill';
import { ContactForm } from '../../src/forms/contact/contact-form';
import { breakStorage, button, content, elapse, link, render } from '../support/render';
import { measures } from '../unit/forms/fixtures';
import {
  draftPanel,
  everythingStored,
  draftText,
  errorLinks,
  errorMessages,
  errorSummary,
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

const labels = content.pages.contact.form;
const { sender } = shared;
const services = [
  { id: 'watch', title: 'Night Watch', inquiry: 'mdr' },
  { id: 'posters', title: 'Posters', inquiry: 'training' },
  { id: 'rescue', title: 'Rescue', inquiry: 'incident' },
];
const answers = {
  [sender.name]: 'Åse Holm',
  [sender.email]: 'aase@holm.test',
  [labels.message]: 'R&D needs\n100% help',
};

const form = (
  <ContactForm to={TO} labels={labels} sharedLabels={shared} catalogue={{ services, measures }} />
);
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
  await user.selectOptions(field(labels.service), 'training');
  await user.click(button(labels.submit));

  expect(windowOpen.mock.calls).toEqual([[expect.stringMatching(/^mailto:/), '_blank']]);
  expect(mails()[0]).toEqual({
    to: TO,
    subject: fill(labels.mail.subject, { service: labels.options.training }),
    body: [
      `${sender.nameInMail}: Åse Holm`,
      `${sender.email}: aase@holm.test`,
      `${sender.company}: ${shared.notProvided}`,
      `${sender.phone}: +45 11 22`,
      `${labels.mail.service}: ${labels.options.training}`,
      '',
      `${labels.message}:`,
      'R&D needs\r\n100% help',
    ].join('\r\n'),
  });
  expect(notices()).toEqual([getNotice(labels.opened)]);
  expect(field(sender.name)).toHaveValue('Åse Holm');
  expect(location().search).toBe('');
});

test('has the browser’s own hints, and a plain link', () => {
  open();
  for (const label of Object.keys(answers)) expect(field(label)).toBeRequired();
  expect(field(sender.company)).not.toBeRequired();
  expect(field(sender.email)).toHaveAttribute('type', 'email');
  expect(field(sender.phone)).toHaveAttribute('autocomplete', 'tel');
  expect(field(labels.service)).toHaveDisplayValue(labels.options.general);
  expect(link(TO)).toHaveAttribute('href', `mailto:${TO}`);
});

describe('errors', () => {
  test('the summary takes focus at each attempt, and links to the fields in order', async () => {
    const { user, mails } = open();
    await fillIn(user, { [sender.name]: '  ', [sender.company]: 'x'.repeat(201) });
    await user.click(button(labels.submit));

    const messages = [
      sender.nameRequired,
      sender.emailRequired,
      fill(shared.tooLong, { limit: 200 }),
      labels.messageRequired,
    ];
    expect(errorSummary()).toHaveFocus();
    expect(errorMessages()).toEqual(messages);
    const invalid = [sender.name, sender.email, sender.company, labels.message];
    for (const [index, label] of invalid.entries()) {
      await user.click(errorLinks()[index]);
      expect(field(label)).toHaveFocus();
      expect(field(label)).toHaveAttribute('aria-invalid', 'true');
      expect(field(label)).toHaveAccessibleDescription(messages[index]);
    }

    await user.click(button(labels.submit));
    expect(errorSummary()).toHaveFocus();
    expect(field(sender.company)).toHaveValue('x'.repeat(201));
    expect(mails()).toEqual([]);
  });

  test('come on submit, and then follow each change without taking the focus', async () => {
    const { user } = open();
    await fillIn(user, { [sender.email]: 'aase', [sender.name]: 'Åse' });
    expect(screen.queryByText(sender.emailInvalid)).toBeNull();

    await user.click(button(labels.submit));
    expect(errorMessages()).toEqual([sender.emailInvalid, labels.messageRequired]);
    await user.clear(field(sender.email));
    expect(errorMessages()).toEqual([sender.emailRequired, labels.messageRequired]);
    await fillIn(user, answers);
    expect(errorSummary()).toBeUndefined();
    expect(field(labels.message)).toHaveFocus();
  });
});

test('answers and the draft outlive a visit to another page, in this tab alone', async () => {
  const { user, go } = open();
  await fillIn(user, answers);
  await user.selectOptions(field(labels.service), 'incident');
  await user.click(button(labels.submit));
  const { value } = draftText();

  await go('/elsewhere');
  expect(draftPanel()).toBeNull();
  await go(-1);
  await elapse(500);
  for (const [label, text] of Object.entries(answers)) expect(field(label)).toHaveValue(text);
  expect(field(labels.service)).toHaveDisplayValue(labels.options.incident);
  expect(draftText()).toHaveValue(value);
  expect(notices()).toEqual([]);
  expect(localStorage).toHaveLength(0);
});

test('submits what a password manager has put in the fields, unannounced', async () => {
  const { user, mails } = open();
  for (const [label, text] of Object.entries({ ...answers, [sender.phone]: '11 22' }))
    field(label).value = text;
  await user.click(button(labels.submit));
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

test.each([
  ['Gecko/20100101 Firefox/150.0', '_blank'],
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/26.0 Safari/605.1.15', '_self'],
  ['(iPhone; CPU iPhone OS 18_6 like Mac OS X) FxiOS/143.0', '_self'],
])('in %s, opens the draft by a link to %s, which leaves no blank tab', async (agent, target) => {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(agent);
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  const { user, mails } = open();
  await fillIn(user, answers);
  await user.click(button(labels.submit));
  expect(click.mock.contexts).toMatchObject([{ href: link(shared.draft.open).href, target }]);
  expect(link(shared.draft.open)).toHaveAttribute('target', target);
  expect(mails()).toEqual([]);
});

test.each([
  ['an error', (user) => user.clear(field(sender.name))],
  ['Erase', (user) => user.click(button(shared.erasing.erase))],
  ['a tick in Encrypt', (user) => user.click(screen.getByRole('checkbox'))],
  ['its button', (user) => user.click(button(shared.closeNotice))],
  ['ten seconds', () => elapse(10_000)],
])('the notice that the draft has opened goes with %s', async (_, act) => {
  const { user } = open();
  await fillIn(user, answers);
  await user.click(button(labels.submit));
  expect(notices()).toHaveLength(1);
  await act(user);
  await elapse(1); // It leaves on a timer.
  expect(notices()).toEqual([]);
});

test('a choice that is not on offer shows as the general one, and is kept', async () => {
  const { user } = open();
  await user.selectOptions(field(labels.service), 'mdr');
  const fewer = <ContactForm {...form.props} catalogue={{ services: [services[1]], measures }} />;
  await fillIn(load(fewer).user, answers);
  expect(screen.getAllByRole('option').map(({ value }) => value)).toEqual(['general', 'training']);
  expect(field(labels.service)).toHaveValue('general');

  await load(form).user.click(button(labels.submit));
  expect(field(labels.service)).toHaveValue('mdr');
  load(fewer);
  expect(draftPanel()).toHaveTextContent(labels.options.general);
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
    await user.click(button(labels.submit));
    expect(mails()).toMatchObject([{ subject: labels.options.general }]);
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
    const { user, go } = open('/contact?service=unknown');
    expect(asksBeforeLeaving()).toBe(false);
    await fillIn(user, answers);
    await user.click(button(labels.submit));
    await go('/elsewhere');
    expect(asksBeforeLeaving()).toBe(true);
    await go(-1);
    expect(field(sender.name)).toHaveValue('Åse Holm');
    expect(draftPanel()).toBeVisible();

    await user.click(button(shared.erasing.erase));
    expect(asksBeforeLeaving()).toBe(false);
  },
);

test('a tick outlives the key, so that nothing is sent in plain text unasked', async () => {
  const { label, expired } = shared.encryption;
  const box = () => screen.queryByLabelText(label, { exact: false });
  sessionStorage.setItem('contact_answers', JSON.stringify({ encrypt: ['yes'] }));
  const { user, mails } = open('/contact', { shell: { keyHref: undefined } });
  await fillIn(user, answers);
  await user.click(button(labels.submit));
  expect(box()).toHaveAccessibleDescription(expect.stringContaining(expired));
  await elapse(600);
  await user.click(box());
  expect([box(), mails()]).toEqual([null, []]);
  await user.click(button(labels.submit));
  expect(mails()).toHaveLength(1);
});

describe('before hydration', () => {
  test('what the browser refills gives way to what is stored', async () => {
    await fillIn(open().user, { [sender.name]: 'New name' });
    const shown = () => [sender.name, sender.company].map((label) => field(label).value);
    load(form, {
      type: 'back_forward',
      beforeScripts() {
        field(sender.name).value = 'Old name';
        fireEvent.input(field(sender.company), { target: { value: 'Erased company' } });
        expect(shown()).toEqual(['New name', '']);
      },
    });
    expect(shown()).toEqual(['New name', '']);
  });

  test('what is typed is kept with the storage blocked too', async () => {
    breakStorage('getItem', 'setItem', 'removeItem');
    const { user } = load(form, { beforeScripts: () => typeEarly(field(labels.message), 'Hi') });
    expect(field(labels.message)).toHaveValue('Hi');
    await user.click(button(shared.erasing.erase));
  });
});

describe('the query', () => {
  const named = (kind, service) => screen.queryByText(fill(labels.linked[kind], { service }));

  test.each([
    ['service=watch', 'mdr', 'service', 'Night Watch'],
    ['service=posters&topic=samples', 'training', 'samples', 'Posters'],
    ['service=posters&topic=other', 'training', 'service', 'Posters'],
  ])('%s selects %s, and names the service above the form', (query, option, kind, title) => {
    open(`/contact?${query}`);
    expect(field(labels.service)).toHaveDisplayValue(labels.options[option]);
    expect(named(kind, title)).toBeVisible();
    expect(field(labels.message)).toHaveValue('');
  });

  test.each(['service=unknown&topic=samples', 'service=constructor', 'measure=z'])(
    '%s is ignored',
    (query) => {
      open(`/contact?${query}`);
      expect(sessionStorage.getItem('contact_answers')).toBeNull();
    },
  );

  test('reaches the draft after early typing, until its answers are dropped', async () => {
    const { user, mails } = open('/contact?service=watch&measure=b', {
      beforeScripts() {
        for (const [label, text] of Object.entries(answers)) typeEarly(field(label), text);
      },
    });
    const measure = fill(shared.measure, { letter: 'b', measure: 'Handling' });
    await user.click(button(labels.submit));
    expect(mails()[0].body).toContain(`${labels.options.mdr} (Night Watch)\r\n${measure}\r\n`);

    await elapse(600);
    for (const drop of screen.getAllByRole('button', { name: shared.drop })) await user.click(drop);
    expect(field(sender.name)).toHaveFocus();
    await user.click(button(labels.submit));
    expect(mails()[1].body).toContain(`: ${labels.options.mdr}\r\n\r\n`);
  });

  test('gives way to an option that was chosen before the scripts arrived', () => {
    open('/contact?service=watch', {
      beforeScripts: () =>
        fireEvent.input(field(labels.service), { target: { value: 'incident' } }),
    });
    expect(field(labels.service)).toHaveDisplayValue(labels.options.incident);
    expect(named('service', 'Night Watch')).toBeNull();
  });

  test.each([
    ['a click', (go) => go('/contact')],
    ['a full load', () => load(form, { at: '/contact', type: 'navigate' })],
  ])('is undone by %s of a general link, unless the visitor has used the form', async (_, move) => {
    await move(open('/contact?service=watch').go);
    expect(named('service', 'Night Watch')).toBeNull();
    expect(field(labels.service)).toHaveValue('general');

    const { user, go } = load(form, { at: '/contact?service=watch', type: 'navigate' });
    await fillIn(user, { [labels.message]: 'My own words' });
    await move(go);
    expect(named('service', 'Night Watch')).toBeVisible();
  });

  test('is stored without what the form does not read', () => {
    open('/contact?gclid=click-id&service=watch');
    expect(everythingStored()).not.toMatch(/gclid|click-id/);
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
    await user.selectOptions(field(labels.service), 'incident');
    await fillIn(user, { [labels.message]: 'My own words' });
    await move(go);
    expect(field(labels.service)).toHaveDisplayValue(labels.options.incident);
    expect(field(labels.message)).toHaveValue('My own words');
  });
});
