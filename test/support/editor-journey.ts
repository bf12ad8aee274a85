import { expect } from '@playwright/test';

export const pane = (page, code) => page.locator(`.pane[data-mode=edit][data-locale=${code}]`);
export const siteCheck = (page) => page.getByRole('group', { name: 'Site check' });
export const preview = (page) => page.getByTitle('Content Preview').contentFrame();

/** Sveltia renders a field only once it has been scrolled to. */
export async function field(scope, label) {
  const group = scope.getByRole('group', { name: new RegExp(`^\\W*${label}\\W* Field$`) }).first();
  await expect(async () => {
    if (!(await group.count()))
      await scope.locator('.placeholder').first().scrollIntoViewIfNeeded({ timeout: 500 });
    await group.scrollIntoViewIfNeeded({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  return group;
}

export const fill = async (scope, label, text) =>
  (await field(scope, label)).getByRole('textbox').first().fill(text);

export async function openEntry(page, collection, entry) {
  await page.getByRole('treeitem', { name: collection, exact: true }).click();
  // By its title, since the editor's panels can cover the middle of a row.
  const title = entry && page.getByRole('row', { name: entry }).first().getByText(entry).first();
  await (title ?? page.getByRole('button', { name: 'Create New Entry' }).first()).click();
  await page.locator('.pane').first().waitFor();
  // Sveltia remembers the panes, and most tests start from the fields and their preview.
  if (await pane(page, 'da').count()) {
    const toPreview = page.getByRole('radio', { name: 'Preview' });
    if (await toPreview.count()) await toPreview.last().click();
  }
}

export const pressSave = (page) => page.getByRole('button', { name: 'Save', exact: true }).click();
export const refusal = (page) => page.getByRole('alertdialog', { name: 'Error' });

/** Sveltia empties the panes first and goes back a moment later, which would undo a step between. */
export async function waitForList(page) {
  await expect(page).not.toHaveURL(/\/(entries\/|new\b)/);
  await expect(page.locator('.content-editor')).toHaveCount(0);
}

export async function save(page) {
  await pressSave(page);
  await waitForList(page);
}

export async function renameEntry(page, collection, title, slug) {
  await openEntry(page, collection, title);
  await page.getByRole('button', { name: 'Show Editor Options' }).click();
  await page.getByRole('menuitem', { name: 'Edit Slug' }).click();
  await page.getByRole('button', { name: 'Edit Slug' }).click();
  await page.getByRole('textbox', { name: 'Slug' }).fill(slug);
  await page.keyboard.press('Enter');
  await save(page);
}

export async function deleteEntry(page, collection, title) {
  await page.getByRole('treeitem', { name: collection }).click();
  await page.getByRole('row', { name: title }).getByRole('checkbox').click();
  await page.getByRole('button', { name: /Delete/ }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('row', { name: title })).toHaveCount(0);
}

export async function showDanish(page) {
  await field(pane(page, 'en'), '.+');
  if (!(await pane(page, 'da').count()))
    await page.getByRole('radio', { name: 'Danish' }).last().click();
  return pane(page, 'da');
}

export async function copyFromEnglish(page, answer) {
  await pane(page, 'da')
    .getByRole('button', { name: /Content Options/ })
    .click();
  await expect(page.getByRole('menuitem', { name: 'Revert Changes' })).toBeHidden();
  const asked = page.waitForEvent('dialog').then((dialog) => dialog[answer]());
  await page.getByRole('menuitem', { name: /^Copy from \W*English/ }).click();
  await asked;
  if (answer === 'dismiss') await page.keyboard.press('Escape');
}

export async function changePhone(page, number) {
  await openEntry(page, 'Settings', 'Company');
  await fill(await field(pane(page, '_default'), 'Phone numbers'), 'Primary', number);
}

export async function addService(page) {
  const en = pane(page, 'en');
  async function write(scope, [title, description, overview, button]) {
    await fill(scope, 'Title', title);
    await fill(scope, 'Description', description);
    const add = (await field(scope, 'Overview')).getByRole('button', { name: /Add/ }).first();
    if (scope === en) await add.click();
    await fill(await field(scope, 'Overview'), 'Entry', overview);
    await fill(scope, 'Button text', button);
  }
  await openEntry(page, 'Services');
  await fill(en, 'Title', 'Cloud review');
  await expect(preview(page).getByRole('heading', { level: 1 })).toHaveText('Cloud review');
  await expect(preview(page).getByRole('heading', { level: 1 })).toHaveCSS(
    'font-family',
    /Schibsted/,
  );
  await (await field(en, 'Icon')).getByRole('button', { name: 'cloud', exact: true }).click();
  await (await field(en, 'Service line')).getByRole('radio', { name: 'Defensive' }).click();
  await (await field(en, 'Category')).getByRole('combobox').click();
  await page.getByRole('option', { name: 'Managed Services' }).click();
  await (await field(en, 'Topic in the contact form')).getByRole('radio').first().click();
  await write(en, ['Cloud review', '{brand}: a review.', 'We read it all.', 'Ask']);
  await (await field(en, 'Questions for a quote')).getByRole('checkbox').first().check();
  await write(await showDanish(page), ['Skytjek', 'Et tjek.', 'Vi læser alt.', 'Spørg']);
  await save(page);
}

const SCRIPT = '```powershell\nGet-Item C:\\new\\_temp\n```';

export async function addArticle(page) {
  await openEntry(page, 'Insights');
  const en = pane(page, 'en');
  await fill(en, 'Title', 'Ten logs');
  await fill(en, 'Description', 'What to keep.');
  await fill(en, 'Text', `## First\n\n${SCRIPT}`);
  await fill(en, 'Date', '2025-03-05');
  await expect(preview(page).getByRole('heading', { name: 'First' })).toBeVisible();
  const da = await showDanish(page);
  await fill(da, 'Title', 'Ti logfiler');
  await fill(da, 'Description', 'Hvad I skal gemme.');
  await fill(da, 'Text', 'Gem dem.');
  await save(page);
}

const service = (title, description, overview, button) =>
  `title: ${title}\nicon: cloud\nline: defensive\ncategory: managed\norder: 41\ninquiry: general
description: ${description}\nlongDescription:\n  - ${overview}\ncta: ${button}\nquestions:
  - headcount\n`;

/** The files that `addService` and `addArticle` make. */
export const ADDED = {
  'en/services/cloud-review.yaml': service(
    'Cloud review',
    "'{brand}: a review.'",
    'We read it all.',
    'Ask',
  ),
  'da/services/cloud-review.yaml': service('Skytjek', 'Et tjek.', 'Vi læser alt.', 'Spørg'),
  'en/insights/ten-logs.md': `---\ntitle: Ten logs\ndescription: What to keep.\ndate: 2025-03-05\n---\n\n## First\n\n${SCRIPT}\n`,
  'da/insights/ten-logs.md': `---\ntitle: Ti logfiler\ndescription: Hvad I skal gemme.\ndate: 2025-03-05\n---\n\nGem dem.\n`,
};
