import { expect } from '@playwright/test';
import { field, fill, openEntry, pane, save, siteCheck } from '../../support/editor-journey';
import { listSteps, MAIN_PATHS, runModel } from '../../support/editor-model';
import { test } from './fixture';

test("a colleague's change to another field is kept, with no question", async ({ editor }) => {
  const { page, folder } = editor;
  const file = 'en/services/build-review.yaml';
  await openEntry(page, 'Services', folder.read(file).title);
  await fill(pane(page, 'en'), 'Description', 'Mine.');
  folder.edit(file, (service) => void (service.cta = 'Theirs'));
  await expect(pane(page, 'en').getByRole('status')).toContainText('changed elsewhere');
  await save(page);
  expect(folder.read(file)).toMatchObject({ description: 'Mine.', cta: 'Theirs' });
});

test('after an undo in the files, the editor shows the old text and can save', async ({
  editor,
}) => {
  const { page, folder, before } = editor;
  const file = 'en/services/ad-review.yaml';
  const { title, description } = folder.read(file);
  await openEntry(page, 'Services', title);
  await fill(pane(page, 'en'), 'Description', 'Soon undone.');
  await save(page);
  folder.write(file, before.get(file));
  await page.reload();
  await openEntry(page, 'Services', title);
  const input = (await field(pane(page, 'en'), 'Description')).getByRole('textbox');
  await expect(input).toHaveValue(description);
  await input.fill('Saved after all.');
  await save(page);
  expect(folder.read(file).description).toBe('Saved after all.');
});

test('no saved value is lost over random edits in two languages and two tabs', async ({
  editor,
}) => {
  const { page, folder } = editor;
  const second = await page.context().newPage();
  await second.goto(page.url());
  await siteCheck(second).waitFor({ timeout: 60_000 });
  const { EDITOR_SEED = 1, EDITOR_STEPS = 10 } = process.env;
  const steps = [...MAIN_PATHS, ...listSteps(Number(EDITOR_SEED), Number(EDITOR_STEPS))];
  test.setTimeout(steps.length * 10_000);
  const seen = await runModel([page, second], steps, folder.read);
  await second.close();
  expect(Object.values(seen)).not.toContain(0);
});
