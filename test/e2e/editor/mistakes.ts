import { expect } from '@playwright/test';
import { deleteEntry, field, fill, openEntry, pane, pressSave } from '../../support/editor-journey';
import { refusal, save, showDanish, siteCheck } from '../../support/editor-journey';
import { test } from './fixture';

async function deleteService(page, title) {
  await deleteEntry(page, 'Services', title);
  await page.getByRole('button', { name: 'No redirect' }).click();
}

test('a mistyped e-mail address and CVR number are shown at their fields', async ({ editor }) => {
  const { page, listChanges } = editor;
  await openEntry(page, 'Settings', 'Company');
  const cvr = await field(pane(page, '_default'), 'CVR number');
  await cvr.getByRole('textbox').fill('1234');
  const emails = await field(pane(page, '_default'), 'E-mail addresses');
  await fill(emails, 'Support', 'support@firma');
  await pressSave(page);
  await expect(cvr).toContainText('A CVR number has eight digits');
  await expect(await field(emails, 'Support')).toContainText('"firma" is not a domain');
  expect(listChanges()).toEqual({});
  await cvr.getByRole('textbox').fill('12345674');
  await fill(emails, 'Support', 'support@firma.dk');
  await save(page);
});

test('a value that would stop the launch is saved only when asked twice', async ({ editor }) => {
  const { page, listChanges } = editor;
  await openEntry(page, 'Settings', 'Menus and footer');
  const links = await field(
    await field(pane(page, 'en'), 'Menu at the top'),
    'Links in the About menu',
  );
  await links.locator('.item-wrapper').first().getByRole('button', { name: 'Expand' }).click();
  const link = await field(links, 'Link');
  await link.getByRole('combobox').fill('/teem');
  await pressSave(page);
  await expect(refusal(page)).toContainText(/"\/teem".*Save again to keep it/);
  await page.getByRole('button', { name: 'OK' }).click();
  await expect(link).toContainText('"/teem"');
  expect(listChanges()).toEqual({});
  await save(page);
  expect(Object.keys(listChanges())).toEqual(['da/ui.yaml', 'en/ui.yaml']);
});

test('a dead link is named at its field, and Site check opens its language', async ({ editor }) => {
  const { page, listChanges } = editor;
  await openEntry(page, 'Services', 'Gap analysis');
  const da = await showDanish(page);
  await fill(da, 'Text', '[Læs](/services/wirless)');
  await pressSave(page);
  const message = /"\/services\/wirless".*Did you mean "\/services\/wireless"/;
  await expect(refusal(page)).toContainText(message);
  await expect(refusal(page)).not.toContainText('try again later', { useInnerText: true });
  await page.getByRole('button', { name: 'OK' }).click();
  await expect(await field(da, 'Text')).toContainText(message);
  expect(listChanges()).toEqual({});
  await fill(da, 'Text', '[Læs](/services/wireless)');
  await expect(await field(da, 'Text')).not.toContainText(message);
  await page.getByRole('radio', { name: 'Preview' }).last().click();
  await save(page);

  await deleteService(page, 'Wireless testing');
  await page.getByRole('row', { name: 'Phishing' }).first().getByText('Phishing').click();
  await field(pane(page, 'en'), 'Title');
  await siteCheck(page)
    .getByRole('link', { name: /\(Danish\) › Text$/ })
    .first()
    .click();
  const text = da.getByRole('textbox', { name: 'Text', exact: true });
  await expect(text).toBeFocused();
  await text.fill('Væk.');
  await save(page);
  await expect(siteCheck(page)).toContainText('to do before launch');
});

test('deleting a download says where it is used', async ({ editor: { page, listChanges } }) => {
  await page.getByRole('radio', { name: 'Assets' }).click();
  await page.getByText('Downloads', { exact: true }).click();
  await page.getByRole('row', { name: 'guide.pdf' }).getByRole('checkbox').click();
  const asked = page.waitForEvent('dialog').then(async (it) => (await it.dismiss(), it.message()));
  await page.getByRole('button', { name: 'Delete Selected Asset' }).click();
  expect(await asked).toMatch(/guide\.pdf is used in:\nPhishing.* \(English\) › Text/);
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
  expect(listChanges()).toEqual({});
});

test('a service that the Offensive security page lists can be deleted', async ({ editor }) => {
  const { page, folder } = editor;
  const listOffered = (code) => folder.read(`${code}/pages/penetration.yaml`).offerings.items;
  const offered = ['en', 'da'].map(listOffered);
  await deleteService(page, folder.read(`en/services/${offered[0][1].service}.yaml`).title);
  expect(['en', 'da'].map(listOffered)).toEqual(offered.map((items) => items.toSpliced(1, 1)));
});
