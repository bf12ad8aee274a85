import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { elapse } from '../support/render';
import { everythingStored, load, mailClient, shared, typeEarly } from './form-helpers';
import { FORMS } from './form-models';

// Found by name and text, since a query by role is too slow for so many steps.
const control = (name, value) =>
  document.querySelector(`[name="${name}"]${value ? `[value="${value}"]` : ''}`);
const press = (text) =>
  act(async () => fireEvent.click(screen.getByText(text, { selector: 'button, button *' })));

/** A browser tab, whose history outlasts a reload. */
function openTab(element) {
  let page;
  let entries = [];
  function show(at, type, beforeScripts) {
    page = load(element, { at, type, beforeScripts });
    if (entries.length === 0) entries = [page.location()];
    page.router.subscribe(({ location, historyAction }) => {
      const known = entries.findIndex(({ key }) => key === location.key);
      const behind = known >= 0 ? known : entries.length - Number(historyAction === 'REPLACE');
      entries = [...entries.slice(0, behind), location];
    });
  }
  show('/form', 'navigate');
  return {
    go: (to) => page.go(to),
    reload: (beforeScripts) => show(entries, 'reload', beforeScripts),
    switchLanguage(beforeScripts) {
      const { pathname, search } = page.location();
      entries = [];
      show((pathname === '/form' ? '/da/form' : '/form') + search, 'navigate', beforeScripts);
    },
    ...mailClient(),
  };
}

/** What a link adds to a list comes after what is there. */
const withLink = (link, answers) =>
  Object.entries(link.adds).reduce(
    (all, [name, value]) => ({
      ...all,
      [name]: Array.isArray(value) ? [...new Set([...all[name], ...value])] : value,
    }),
    answers,
  );

/** The form as it opens at the tab's address, which has the link's query once that is followed. */
const initial = (form, { link }) => (link ? withLink(link, form.blank) : form.blank);
const getStart = (form, model = {}) => ({
  answers: initial(form, model),
  step: 0,
  firstInHistory: 0,
  drafted: undefined,
  cleared: false,
  // The answers from before links that the visitor has only passed by.
  beforeLinks: form.blank,
  isMailForMeasure: model.link?.adds.measures !== undefined,
});
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const isLast = (form, { step }) => step === form.steps.length - 1;
const isBlank = (form, model) =>
  [form.blank, initial(form, model)].some((blank) => isSame(model.answers, blank));
const fieldAt = (form, { step }, index) => form.steps[step][index % form.steps[step].length];

const toggled = (list, value) =>
  list.includes(value) ? list.filter((other) => other !== value) : [...list, value];
function answer(model, name, value) {
  const answers = { ...model.answers, [name]: value };
  if (!isSame(answers, model.answers)) model.beforeLinks = undefined;
  if (name === 'services' && !value.includes('mail')) model.isMailForMeasure = false;
  model.answers = answers;
}
const refilled = ({ drafted, answers }) => ({
  ...drafted,
  ...Object.fromEntries(Object.entries(answers).filter(([, value]) => value !== '')),
});

/** Each has a condition, and does the same to the model and to the page. */
const ACTIONS = {
  answer: {
    when: (form, model) => form.steps[model.step].length > 0,
    async run(form, model, _, [index, choice]) {
      const { name, texts, ticks } = fieldAt(form, model, index);
      const value = (texts ?? ticks)[choice % (texts ?? ticks).length];
      if (texts) {
        await act(async () => fireEvent.change(control(name), { target: { value } }));
        return answer(model, name, value);
      }
      await act(async () => fireEvent.click(control(name, value)));
      answer(model, name, toggled(model.answers[name], value));
    },
  },
  complete: {
    async run(form, model, tab) {
      for (const index of form.steps[model.step].keys()) {
        const { name, required } = fieldAt(form, model, index);
        if (required && model.answers[name].length === 0)
          await ACTIONS.answer.run(form, model, tab, [index, 0]);
      }
      await ACTIONS.submit.run(form, model, tab);
    },
  },
  submit: {
    async run(form, model, tab) {
      tab.open.mockClear();
      await press(isLast(form, model) ? form.submit : form.next);
      await elapse(600);
      const isValid = form.steps[model.step].every(
        ({ name, required }) => !required || model.answers[name].length > 0,
      );
      const opens = isValid && isLast(form, model);
      expect(tab.mails().map(({ body }) => body.replaceAll('\r', ''))).toEqual(
        opens ? [form.getBody(model.answers)] : [],
      );
      if (isValid) model.beforeLinks = undefined;
      if (isValid && !opens) model.step++;
      if (opens) Object.assign(model, { drafted: model.answers, cleared: form.clears });
      if (opens && form.clears)
        model.answers =
          model.answers.role === model.link?.adds.role ? initial(form, model) : form.blank;
    },
  },
  edit: {
    when: (form, model) => model.drafted && isLast(form, model),
    async run(form, model) {
      await press(shared.draft.edit);
      if (model.cleared)
        for (const [name, value] of Object.entries(refilled(model))) answer(model, name, value);
      Object.assign(model, { cleared: false, step: 0, firstInHistory: 0 });
    },
  },
  erase: {
    async run(form, model) {
      await press(form.erasing.erase);
      Object.assign(model, getStart(form, model));
      if (!model.hasFollowedLink) expect(everythingStored()).toBe('{}');
    },
  },
  eraseAndUndo: {
    when: (form, model) => model.drafted || !isBlank(form, model),
    async run(form) {
      await press(form.erasing.erase);
      await press(form.erasing.undo);
    },
  },
  back: {
    when: (_, model) => model.step > 0,
    async run(form, model, tab, [byBrowser]) {
      const isInHistory = model.step > model.firstInHistory;
      await (byBrowser % 2 && isInHistory ? tab.go(-1) : press(form.back));
      model.step--;
      model.firstInHistory = Math.min(model.firstInHistory, model.step);
    },
  },
  leaveAndComeBack: {
    async run(_, __, tab) {
      await tab.go('/elsewhere');
      await tab.go(-1);
    },
  },
  reload: { run: (form, model, tab) => tab.reload(() => expectFields(form, model, 0)) },
  keyBeforeScripts: {
    run(form, model, tab, [index]) {
      // The prerendered page has the first step's fields.
      const keyed = form.steps[0].filter(({ ticks, isFreeText }) => ticks ?? isFreeText);
      const { name, ticks } = keyed[index % keyed.length];
      const before = model.answers[name];
      const tick = ticks?.[index % ticks.length];
      tab.reload(() => (tick ? control(name, tick).click() : typeEarly(control(name), 'x')));
      answer(model, name, tick ? toggled(before, tick) : `${before}x`);
      Object.assign(model, { step: 0, firstInHistory: 0 });
    },
  },
  followLink: {
    when: (form) => form.links,
    async run(form, model, tab, [index]) {
      const link = form.links[index % form.links.length];
      await tab.go('/elsewhere');
      await tab.go(`/form${link.query}&gclid=click-id`);
      if (link.adds.measures && !model.answers.services.includes('mail'))
        model.isMailForMeasure = true;
      model.beforeLinks ??= model.answers;
      const answers = withLink(link, model.answers);
      Object.assign(model, { answers, step: 0, firstInHistory: 0, link, hasFollowedLink: true });
    },
  },
  followGeneralLink: {
    async run(_, model, tab) {
      await tab.go('/elsewhere');
      await tab.go('/form');
      const answers = model.beforeLinks ?? model.answers;
      if (!answers.services?.includes('mail')) model.isMailForMeasure = false;
      Object.assign(model, { answers, firstInHistory: model.step, link: undefined });
    },
  },
  removeMeasure: {
    when: (_, model) => model.step === 0 && model.answers.measures?.length > 0,
    async run(_, model) {
      await press(shared.drop);
      answer(model, 'measures', []);
      if (model.isMailForMeasure)
        answer(model, 'services', toggled(model.answers.services, 'mail'));
    },
  },
  switchLanguage: {
    run(form, model, tab) {
      tab.switchLanguage(() => expectFields(form, model, 0));
      model.firstInHistory = model.step;
    },
  },
};

function expectFields(form, model, step) {
  for (const { name, ticks } of form.steps[step]) {
    const shown = ticks?.filter((value) => control(name, value).checked) ?? control(name).value;
    expect(shown, name).toEqual(ticks ? model.answers[name].toSorted() : model.answers[name]);
  }
}

function expectAgreement(form, model) {
  expectFields(form, model, model.step);
  expect(everythingStored()).not.toContain('click-id');

  const stored = JSON.parse(sessionStorage.getItem(form.key));
  expect(stored === null).toBe(isSame(model.answers, form.blank));
  for (const [name, value] of Object.entries(stored ? model.answers : {})) {
    expect(
      name.split('.').reduce((part, key) => part[key], stored) ?? form.blank[name],
      name,
    ).toEqual(value);
  }

  const draft = model.drafted && isLast(form, model) ? form.getBody(model.drafted) : undefined;
  expect(document.querySelector('textarea[readonly]')?.value).toBe(draft);
  const shown = model.cleared && isBlank(form, model) ? refilled(model) : model.answers;
  const isOutdated = Boolean(draft) && draft !== form.getBody(shown);
  expect(document.body.textContent.includes(shared.draft.outdated)).toBe(isOutdated);
}

test.each(FORMS)(
  '$name shows, stores and drafts what the visitor has done',
  { timeout: 120_000 },
  async (form) => {
    const done = new Set();
    const command = (name, picks) => ({
      check: (model) => !ACTIONS[name].when || Boolean(ACTIONS[name].when(form, model)),
      async run(model, tab) {
        await ACTIONS[name].run(form, model, tab, picks);
        expectAgreement(form, model);
        done.add(name);
      },
      toString: () => `${name}(${picks})`,
    });
    const anyPicks = fc.tuple(fc.nat(11), fc.nat(11));
    // Answers and progress are the likeliest, so that runs get as far as a draft.
    const names = [
      ...Object.keys(ACTIONS),
      'edit',
      ...Array(3).fill(['answer', 'complete']).flat(),
    ];
    const commands = fc.commands(
      names.map((name) => anyPicks.map((picks) => command(name, picks))),
      { maxCommands: 40, size: 'max' },
    );

    function play(sequence) {
      cleanup();
      sessionStorage.clear();
      return fc.asyncModelRun(
        () => ({ model: getStart(form), real: openTab(form.element) }),
        sequence,
      );
    }
    await fc.assert(fc.asyncProperty(commands, play), { seed: 1, numRuns: 3 });

    // Chance seldom takes a form of several steps to its draft and beyond.
    const tour = [
      ...form.steps.map(() => 'complete'),
      'reload',
      'switchLanguage',
      'eraseAndUndo',
      'edit',
      'keyBeforeScripts',
    ];
    await play(tour.map((name) => command(name, [0, 0])));

    // Submit for one role or service, go on to another, and edit the draft.
    const toDraft = form.steps.map(() => command('complete', [0, 0]));
    const [first, second, general, edit, remove] = [
      command('followLink', [0, 0]),
      command('followLink', [1, 0]),
      ...['followGeneralLink', 'edit', 'removeMeasure'].map((name) => command(name, [0, 0])),
    ];
    await play([first, general, first, ...toDraft, second, edit, ...toDraft, edit, remove]);

    expect(Object.keys(ACTIONS).filter((name) => !done.has(name))).toEqual(
      [
        !form.back && 'back',
        !form.links && 'followLink',
        form.name !== 'quote' && 'removeMeasure',
      ].filter(Boolean),
    );
  },
);
