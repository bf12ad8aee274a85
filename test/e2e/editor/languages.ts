import { expect } from '@playwright/test';
import {
  copyFromEnglish,
  field,
  fill,
  openEntry,
  pane,
  preview,
  save,
  showDanish,
} from '../../support/editor-journey';
import { test } from './fixture';

const findItem = async (page, code, list, index) =>
  (await field(pane(page, code), list)).locator('.item-wrapper').nth(index);

test('a section that is added, copied and translated is saved in both languages', async ({
  editor,
}) => {
  const { page } = editor;
  await openEntry(page, 'Pages');
  const en = pane(page, 'en');
  await fill(en, 'Title', 'Our values');
  await fill(en, 'Description', 'What we hold to.');
  await fill(en, 'Text', 'We say what we find.');
  const closing = await field(en, 'Closing section');
  await closing.getByRole('checkbox').click();
  await fill(closing, 'Title', 'Talk to us');
  await fill(closing, 'Introduction', 'We answer soon.');

  const da = await showDanish(page);
  await fill(da, 'Title', 'Vores værdier');
  await expect(page.getByRole('button', { name: /^Translate/ })).toHaveCount(0);
  await copyFromEnglish(page, 'dismiss');
  await expect((await field(da, 'Title')).getByRole('textbox')).toHaveValue('Vores værdier');
  await copyFromEnglish(page, 'accept');
  await expect((await field(da, 'Text')).getByRole('textbox')).toHaveValue('We say what we find.');
  await fill(await field(da, 'Closing section'), 'Title', 'Tal med os');
  await pane(page, 'en').getByRole('radio', { name: 'Preview' }).click();
  await expect(preview(page).getByRole('heading', { name: 'Tal med os' })).toBeAttached();
  await save(page);
  expect(editor.listChanges()['da/pages/our-values.md']).toMatch(
    /closing:\n {2}title: Tal med os\n {2}lead: We answer soon.\n[^]*We say what we find.\n$/,
  );
});

test('what is moved or removed in the first language is so in all', async ({ editor }) => {
  const { page, folder } = editor;
  const readQuestions = () => ['en', 'da'].map((code) => folder.read(`${code}/questions.yaml`));
  const before = readQuestions();
  await openEntry(page, 'Settings', 'Questions for a quote');
  const first = await findItem(page, 'en', 'Entries', 0);
  await first.getByRole('button', { name: 'Reorder Item' }).first().press('ArrowDown');
  await save(page);
  expect(readQuestions()).toEqual(before.map(([a, b, ...rest]) => [b, a, ...rest]));
});

test('languages that differ are lined up, and keep all that they had', async ({ editor }) => {
  const { page, folder, listChanges } = editor;
  const [en, da] = ['en', 'da'].map((code) => folder.read(`${code}/categories.yaml`));
  await openEntry(page, 'Settings', 'Service categories');
  await expect(pane(page, 'en').getByRole('note')).toContainText('languages of this entry differ');
  // Danish has the reverse order, and one more, which is shown after the one that it follows there.
  const item = await findItem(page, 'da', 'Entries', 0);
  await item.getByRole('button', { name: 'Expand' }).click();
  await expect((await field(item, 'ID')).getByRole('textbox')).not.toBeEditable();
  await fill(item, 'Name', 'Nyt navn');
  await save(page);
  expect(Object.keys(listChanges())).toEqual(['da/categories.yaml']);
  expect(folder.read('da/categories.yaml')).toEqual(
    da.map((each) => (each.id === en[0].id ? { ...each, name: 'Nyt navn' } : each)),
  );

  const questions = ['en', 'da'].map((code) => folder.read(`${code}/pages/contact.yaml`).faq.items);
  await openEntry(page, 'Designed pages', 'Contact');
  const faq = await field(await field(pane(page, 'en'), 'Questions and answers'), 'Entries');
  await faq.getByRole('button', { name: 'Remove' }).first().click();
  await save(page);
  for (const [index, code] of ['en', 'da'].entries())
    expect(folder.read(`${code}/pages/contact.yaml`).faq.items).toEqual(questions[index].slice(1));
});
