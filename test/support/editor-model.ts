// Random edits of one service in two languages and two tabs, against a model of what must be kept.

import { expect } from '@playwright/test';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { createDiskInput } from '../../src/content/.server/read-content';
import { testService } from './content-fixture';
import { field, pane, pressSave, refusal, showDanish, waitForList } from './editor-journey';
import { FIXTURE } from './sites';

const ICONS = Object.keys(createDiskInput(FIXTURE).icons);
const LABELS = { title: 'Title', description: 'Description', icon: 'Icon' };
const FIELDS = ['en.title', 'da.title', 'en.description', 'da.description', 'en.icon'];

/** Sveltia backs a draft up half a second after its last change. */
const BACKUP_DELAY = 900;

export const MODEL_FILES = Object.fromEntries(
  ['en', 'da'].map((code) => [`${code}/services/model.yaml`, stringify(testService())]),
);

const step = fc.record({
  tab: fc.constantFrom(0, 1),
  action: fc.oneof(
    { weight: 5, arbitrary: fc.constant('type') },
    { weight: 1, arbitrary: fc.constant('add') },
    { weight: 4, arbitrary: fc.constant('save') },
    { weight: 1, arbitrary: fc.constant('reload') },
  ),
  name: fc.constantFrom(...FIELDS),
});

/** A merge, a restore after the other tab has saved, and a change to the same field. */
export const MAIN_PATHS = [
  [1, 'open'],
  [0, 'type', 'en.title'],
  [1, 'type', 'da.description'],
  [0, 'save'],
  [1, 'add'],
  [1, 'reload'],
  [1, 'save'],
  [1, 'open'],
  [0, 'type', 'da.title'],
  [0, 'save'],
  [1, 'type', 'da.title'],
  [1, 'save'],
].map(([tab, action, name]) => ({ tab, action, name }));

export const listSteps = (seed, length) => fc.sample(step, { seed, numRuns: length });

async function findInput(page, name) {
  const [code, key] = name.split('.');
  return (await field(pane(page, code), LABELS[key])).getByRole('textbox').first();
}

/**
 * `readFile` gives a file's data by its path in the content folder. Returns how often each kind of
 * event happened, so that a caller can tell that its steps reach them all.
 */
export async function runModel(pages, steps, readFile) {
  const seen = { merged: 0, refused: 0, restored: 0 };
  const drafts = [];
  // The tabs of a browser share one backup for each entry.
  let backup;

  async function readFiles() {
    const [en, da] = [
      await readFile('en/services/model.yaml'),
      await readFile('da/services/model.yaml'),
    ];
    expect(da.icon).toBe(en.icon);
    const values = FIELDS.map((name) => [name, { en, da }[name.slice(0, 2)][name.slice(3)]]);
    const features = en.features.map((text, index) => [text, da.features[index]]);
    return { values: Object.fromEntries(values), features };
  }
  const files = await readFiles();

  async function open(tab, isReload) {
    const page = pages[tab];
    if (isReload) await page.reload();
    else await page.evaluate(() => (location.hash = '/collections/services/entries/model'));
    if (backup) await page.getByRole('button', { name: 'Restore' }).click();
    await showDanish(page);
    const shown = {};
    for (const name of FIELDS) shown[name] = await (await findInput(page, name)).inputValue();
    drafts[tab] = structuredClone(backup) ?? { base: shown, edits: {}, added: [] };
    expect(shown).toEqual({ ...drafts[tab].base, ...drafts[tab].edits });
    seen.restored += Number(Boolean(backup));
  }

  async function save(page, { base, edits, added }) {
    const isChanged = (name) => files.values[name] !== base[name];
    const clashes = Object.keys(edits).filter(
      (it) => isChanged(it) && files.values[it] !== edits[it],
    );
    await pressSave(page);
    if (clashes.length > 0) {
      for (const name of clashes)
        for (const value of [edits[name], files.values[name]])
          await expect(refusal(page)).toContainText(`“${value}”`);
      expect(await readFiles()).toEqual(files);
      await page.getByRole('button', { name: 'OK' }).click();
      await expect(page.getByText('will be lost').filter({ visible: true })).toHaveCount(0);
      for (const name of clashes)
        await expect(await findInput(page, name)).toHaveValue(edits[name]);
      await pressSave(page);
      seen.refused++;
    } else seen.merged += Number(FIELDS.some(isChanged));
    await waitForList(page);

    Object.assign(files.values, edits);
    const now = await readFiles();
    expect(now.values).toEqual(files.values);
    expect(new Set(now.features.map(String))).toEqual(
      new Set([...files.features, ...added].map(String)),
    );
    files.features = now.features;
  }

  for (const [index, { tab, action, name }] of steps.entries()) {
    const page = pages[tab];
    await page.bringToFront();
    if (!drafts[tab] || action === 'reload') await open(tab, Boolean(drafts[tab]));
    const draft = drafts[tab];
    if (action === 'type') {
      draft.edits[name] = name === 'en.icon' ? ICONS[index] : `Typed at step ${index}.`;
      const input = await findInput(page, name);
      // Sveltia backs up a draft only after a real click or key.
      await input.click();
      await input.fill(draft.edits[name]);
    } else if (action === 'add') {
      const texts = [`Feature ${index}`, `Egenskab ${index}`];
      const list = await field(pane(page, 'en'), 'What is included');
      const count = await list.locator('.item-wrapper').count();
      await list.getByRole('button', { name: /^Add/ }).last().click();
      for (const [at, code] of ['en', 'da'].entries()) {
        const item = (await field(pane(page, code), 'What is included'))
          .locator('.item-wrapper')
          .nth(count);
        await (await field(item, 'Entry')).getByRole('textbox').fill(texts[at]);
      }
      draft.added.push(texts);
    } else {
      if (action !== 'save' || Object.keys(draft.edits).length + draft.added.length === 0) continue;
      await save(page, draft);
      backup = drafts[tab] = undefined;
      continue;
    }
    await page.waitForTimeout(BACKUP_DELAY);
    backup = structuredClone(draft);
  }
  return seen;
}
