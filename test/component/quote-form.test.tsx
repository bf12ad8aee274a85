import { act, screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { fill } from '../../src/i18n/fill';
import { QuoteForm } from '../../src/forms/quote/quote-form';
import { button, content, elapse, link, render } from '../support/render';
import { catalogue } from '../unit/forms/fixtures';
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
  getNotice,
  notices,
  shared,
  TO,
} from './form-helpers';

const labels = content.pages.quote.form;
const { sender } = shared;
const contact = { [sender.name]: 'Åse Holm', [sender.email]: 'aase@holm.test' };

const heading = () => screen.getByRole('heading', { level: 2 });
const expectStep = (step) => expect(heading().textContent).toBe(labels.steps[step].title);
const ticked = () => screen.queryAllByRole('checkbox', { checked: true }).map(({ value }) => value);

const form = <QuoteForm to={TO} labels={labels} sharedLabels={shared} catalogue={catalogue} />;

function open(query = '') {
  const page = render(form, { at: `/quote?${query}` });
  return {
    ...page,
    ...mailClient(),
    next: () => page.user.click(button(labels.next)),
    async tick(...options) {
      for (const label of options) await page.user.click(field(label));
    },
  };
}

/** At the last step, with both tests chosen and most of their questions answered. */
async function answered() {
  const page = open('service=web&service=mail');
  await page.next();
  await fillIn(page.user, { 'How many staff?': '1.200', [labels.notes]: 'Before May' });
  await page.tick('Staging', 'Danish', 'Faroese');
  await page.next();
  await fillIn(page.user, contact);
  await page.next();
  return page;
}

async function expectAnswersKept(back) {
  await back();
  expect(field(sender.name)).toHaveValue('Åse Holm');
  await back();
  expect(field('How many staff?')).toHaveValue('1.200');
  expect(field('Staging')).toBeChecked();
  expect(ticked()).toEqual(['0', '1']);
  await back();
  expect(ticked()).toEqual(['web', 'mail']);
}

test('four steps end in a draft, with the answers as typed', async () => {
  const { user, mails, location } = await answered();
  expectStep('check');
  expect(screen.getAllByRole('definition').map(({ textContent }) => textContent)).toEqual([
    'Web test\nMail test',
    ...[labels.notSure, 'Staging', '1.200', 'Danish, Faroese', 'Before May'],
    ...['Åse Holm', 'aase@holm.test', shared.notProvided, shared.notProvided],
  ]);
  expect(mails()).toEqual([]);

  await user.dblClick(button(labels.submit));
  const subject = fill(labels.mail.subject, { services: 'Web test, Mail test' });
  const scope = [
    `- How many apps? ${labels.notSure}`,
    '- Which stage? Staging',
    '- How many staff? 1.200',
    '- Which languages? Danish, Faroese',
  ].join('\r\n');
  expect(mails()).toEqual([{ to: TO, subject, body: expect.stringContaining(scope) }]);
  expect(notices()).toEqual([getNotice(labels.opened)]);
  expect(location()).toMatchObject({
    search: '?service=web&service=mail',
    state: { step: 'check' },
  });
});

test('a phone number is a link among the answers, and in a warning', async () => {
  const { phones } = content.site;
  const changed = { ...labels, secrets: `Call ${phones.primary} with secrets` };
  const { user } = render(<QuoteForm {...form.props} labels={changed} />, {
    at: '/quote?service=talk',
  });
  await user.click(button(labels.next));
  expect(link(phones.primary).protocol).toBe('tel:');
  await user.click(button(labels.next));
  await fillIn(user, { ...contact, [sender.phone]: '+45 11 22 33 44' });
  await user.click(button(labels.next));
  expect(link('+45 11 22 33 44')).toHaveAttribute('href', 'tel:+4511223344');
});

test('a service is required, and the next step starts without errors', async () => {
  const { user, next, tick } = open();
  await next();
  expect(errorSummary()).toHaveFocus();
  expect(errorMessages()).toEqual([labels.serviceRequired]);
  await user.click(errorLinks()[0]);
  expect(field('Web test')).toHaveFocus();

  await tick('Talk');
  expect(errorSummary()).toBeUndefined();
  await next();
  expectStep('scope');
  expect(heading()).toHaveFocus();
  await next();
  await fillIn(user, { [sender.email]: 'aase' });
  expect(errorSummary()).toBeUndefined();
  await next();
  expect(errorMessages()).toEqual([sender.nameRequired, sender.emailInvalid]);

  await user.click(button(labels.back));
  expectStep('scope');
  expect(errorSummary()).toBeUndefined();
});

test('asks only the questions that fit, each once, and warns against secrets', async () => {
  const { user, next } = open('service=web&service=mail');
  await next();
  expect(screen.getAllByRole('textbox')).toEqual(
    ['How many apps?', 'How many staff?', labels.notes].map(field),
  );
  for (const name of ['Which stage?', 'Which languages?']) {
    expect(
      within(screen.getByRole('group', { name })).getByLabelText(labels.notSure),
    ).toBeVisible();
  }
  expect(screen.getByText(labels.secrets)).toBeVisible();

  await fillIn(user, { 'How many apps?': '1'.repeat(201) });
  await next();
  await user.click(errorLinks()[0]);
  expect(field('How many apps?')).toHaveFocus();
});

describe('going back', () => {
  test('by button loses nothing', async () => {
    const { user } = await answered();
    await expectAnswersKept(() => user.click(button(labels.back)));
  });

  test('by the browser loses nothing, also after another page', async () => {
    const { user, go } = await answered();
    await user.click(button(labels.submit));
    await go('/elsewhere');
    await go(-1);
    expectStep('check');
    expect(draftText().value).toContain('1.200');
    await expectAnswersKept(() => go(-1));
    expect(draftPanel()).toBeNull();
  });

  test('by button and then by the browser is two steps back', async () => {
    const { user, go } = await answered();
    await user.click(button(labels.back));
    await go(-1);
    expectStep('scope');
  });

  test('and forward again stops at a step that is no longer complete', async () => {
    const { user, go } = await answered();
    await go(-1);
    await user.clear(field(sender.name));
    await go(1);
    expectStep('contact');
    await fillIn(user, contact);
    expectStep('contact');
  });

  test('to untick a service leaves its answers out, and marks the draft', async () => {
    const { user, next, tick, mails } = await answered();
    await user.click(button(labels.submit));
    await elapse(600);
    await user.click(button(`${labels.change}: ${labels.steps.services.title}`));
    await tick('Web test');
    for (let step = 0; step < 3; step++) await next();
    expect(draftPanel()).toHaveTextContent(shared.draft.outdated);

    await user.click(button(labels.submit));
    expect(mails()[1].body).toContain('- How many staff? 1.200');
    expect(mails()[1].body).not.toMatch(/Web test|Staging|How many apps/);
  });

  test('by Change opens the right step after two quick Enters', async () => {
    const { user, next } = open('service=web');
    await next();
    await next();
    await fillIn(user, contact);
    await act(async () => [1, 2].forEach(() => field(sender.name).form.requestSubmit()));
    await user.click(button(`${labels.change}: ${labels.steps.scope.title}`));
    expectStep('scope');
  });

  test('by Edit starts at the services', async () => {
    const { user } = await answered();
    await user.click(button(labels.submit));
    await user.click(button(shared.draft.edit));
    expect(ticked()).toEqual(['web', 'mail']);
  });
});

test.each([labels.notSure, labels.none])(
  '"%s" and a real answer exclude each other',
  async (alone) => {
    const questions = [
      {
        id: 'languages',
        label: 'Which?',
        type: 'choices',
        options: ['Danish', 'Faroese', labels.none],
      },
    ];
    const { user } = render(<QuoteForm {...form.props} catalogue={{ ...catalogue, questions }} />, {
      at: '/quote?service=mail',
    });
    await user.click(button(labels.next));
    for (const label of ['Danish', 'Faroese', alone]) await user.click(field(label));
    expect(screen.getByRole('checkbox', { checked: true })).toBe(field(alone));
    await user.click(field('Faroese'));
    expect(screen.getByRole('checkbox', { checked: true })).toBe(field('Faroese'));
  },
);

test('another language shows the answers in its words, and loses none that it lacks', async () => {
  const { mails } = await answered();
  const danish = {
    measures: [],
    groups: [
      {
        name: 'Test',
        services: [
          { id: 'mail', title: 'Mail\u00ADtest', questions: ['languages'] },
          { id: 'talk', title: 'Samtale', questions: [] },
        ],
      },
    ],
    questions: [{ id: 'languages', label: 'Sprog?', type: 'choices', options: ['Dansk'] }],
  };
  const at = '/da/quote?service=web&service=mail';
  const there = load(<QuoteForm {...form.props} catalogue={danish} />, { at, type: 'navigate' });
  await there.user.click(button(labels.submit));
  expect(mails()[0].body).toMatch(/:\r\n- Mailtest\r\n\r\n.*\r\n- Sprog\? Dansk\r\n/);
  await elapse(600);
  await there.user.click(button(shared.draft.edit));
  await there.user.click(field('Samtale'));
  await there.user.click(button(labels.next));
  await there.user.dblClick(field('Dansk'));
  for (let step = 0; step < 2; step++) await there.user.click(button(labels.next));
  expect(there.location().pathname).toBe('/da/quote');

  const { user } = load(form, { at: at.replace('/da', ''), type: 'navigate' });
  await user.click(button(labels.submit));
  for (const kept of ['Web test', 'Talk', 'Staging', '1.200', 'Danish, Faroese'])
    expect(mails()[1].body).toContain(kept);
});

test('a tick before the scripts arrive keeps the visitor at the services', async () => {
  await open('service=web').next();
  load(form, {
    at: '/quote?service=web',
    type: 'navigate',
    beforeScripts: () => field('Talk').click(),
  });
  expectStep('services');
  expect(ticked()).toEqual(['web', 'talk']);
});

test('the skip link changes neither the step nor the services', async () => {
  const { next, tick } = open('service=web');
  await tick('Talk');
  await next();
  // A plain anchor reaches the router as a move through the history.
  const { user, go } = load(form, { at: ['/quote?service=web#main', '/quote?service=web'] });
  await go(-1);
  expectStep('scope');
  await user.click(button(labels.back));
  expect(ticked()).toEqual(['web', 'talk']);
});

describe('the query', () => {
  test.each([
    ['service=talk&service=unknown&service=web&service=talk', ['web', 'talk']],
    ['service=__proto__', []],
  ])('%s ticks %j', (query, services) => {
    open(query);
    expect(ticked()).toEqual(services);
  });

  test('is named in a line that follows the ticks', async () => {
    const { tick } = open('service=web');
    const line = screen.getByText(fill(labels.fromLink, { services: 'Web test' }));
    await tick('Talk', 'Web test');
    expect(line.textContent).toBe(`${labels.chosen}: Talk`);
  });

  test('names a NIS2 measure above the form and in the draft', async () => {
    const { user, go, next, mails } = await answered();
    const line = fill(shared.measure, { letter: 'g', measure: 'Hygiene' });
    await go('/quote?service=talk&measure=g');
    expect(screen.getByText(line)).toBeVisible();
    for (let step = 0; step < 3; step++) await next();
    await user.click(button(labels.submit));
    expect(mails()[0].body).toContain(line);
  });

  test('loses, with a NIS2 measure, the services that only it had added', async () => {
    const { user, go, tick } = open('service=talk');
    await go('/quote?service=talk&service=web&service=mail&service=review&measure=b');
    await go('/quote?service=mail&measure=g');
    await tick('Review', 'Review');
    const removeFirst = () => user.click(screen.getAllByRole('button', { name: shared.drop })[0]);
    await removeFirst();
    expect(ticked()).toEqual(['mail', 'review', 'talk']);
    await removeFirst();
    expect(ticked()).toEqual(['review', 'talk']);
  });

  test('adds to what was ticked before the scripts arrived', () => {
    render(form, { at: '/quote?service=web', beforeScripts: () => field('Talk').click() });
    expect(ticked()).toEqual(['web', 'talk']);
  });

  test('of a later link adds its service, and keeps the answers', async () => {
    const { go, next } = await answered();
    await go('/elsewhere');
    await go('/quote?service=talk');
    expect(ticked()).toEqual(['web', 'mail', 'talk']);
    await next();
    expect(field('How many staff?')).toHaveValue('1.200');
  });
});
