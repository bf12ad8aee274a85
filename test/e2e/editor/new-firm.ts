import { rmSync } from 'node:fs';
import { expect } from '@playwright/test';
import { writeContent } from '../../../cli/starter/write-content';
import {
  copyFromEnglish,
  field,
  fill,
  openEntry,
  pane,
  save,
  showDanish,
} from '../../support/editor-journey';
import { test } from './fixture';

test('a team that is entered once and then translated is saved in both languages', async ({
  editor,
}) => {
  const { page, folder } = editor;
  rmSync(folder.dir, { recursive: true });
  await writeContent(folder.dir, {});
  for (const code of ['en', 'da']) rmSync(`${folder.dir}/${code}/pages/team.yaml`, { force: true });
  await page.reload();
  // To the editor, the pages of the earlier content have been deleted.
  await page.addLocatorHandler(page.getByRole('button', { name: 'No redirect' }), (it) =>
    it.click(),
  );

  await openEntry(page, 'Designed pages', 'Team');
  const en = pane(page, 'en');
  const [meta, hero] = [await field(en, 'In search results'), await field(en, 'Top of the page')];
  for (const label of ['Title', 'Description']) await fill(meta, label, 'The team');
  for (const label of ['Line above the heading', 'Title']) await fill(hero, label, 'Who we are');
  const groups = await field(en, 'Groups');
  await groups.getByRole('button', { name: /^Add/ }).click();
  await fill(groups, 'Title', 'Leadership');
  const members = await field(groups, 'Members');
  await members.getByRole('button', { name: /^Add/ }).click();
  await fill(members, 'Name', 'Søren Ås');
  await fill(members, 'Role', 'Founder');

  const da = await showDanish(page);
  await copyFromEnglish(page, 'accept');
  await fill(await field(da, 'Groups'), 'Title', 'Ledelse');
  await fill(await field(da, 'Groups'), 'Role', 'Stifter');
  await save(page);
  expect(['en', 'da'].map((code) => folder.read(`${code}/pages/team.yaml`).groups)).toEqual([
    [{ title: 'Leadership', members: [{ name: 'Søren Ås', role: 'Founder' }] }],
    [{ title: 'Ledelse', members: [{ name: 'Søren Ås', role: 'Stifter' }] }],
  ]);
});
