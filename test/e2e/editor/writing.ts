import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { generateKey } from 'openpgp';
import { parse } from 'yaml';
import { readContent } from '../../../src/content/.server/read-content';
import { pdf } from '../../support/content-fixture';
import { field, fill, openEntry, pane, preview, save } from '../../support/editor-journey';
import { markdownBox, pasteArticle, pastedMarkdown } from '../../support/editor-paste';
import { test } from './fixture';

const REVIEW = 'en/services/build-review.yaml';

const upload = (scope, name, text) =>
  scope
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });

test('a formatted document becomes an article by one paste', async ({ editor }) => {
  const { page, folder, listChanges } = editor;
  await pasteArticle(page);
  await save(page);
  const picture = Object.keys(listChanges()).find((file) => file.startsWith('images/'));
  expect(picture).toMatch(/^images\/a-map-of-the-network-\w+\.webp$/);
  expect(listChanges()['en/insights/pasted-report.md']).toContain(pastedMarkdown(`/${picture}`));
  await expect(page.getByRole('row', { name: 'Pasted report' })).toContainText(
    'Article · 2025-03-05',
  );
  await readContent(folder.dir);
});

test('a text is pasted from a web page, undone, formatted and linked', async ({ editor }) => {
  const { page, folder } = editor;
  const source = await page.context().newPage();
  await source.setContent(`<style>b { color: red } .away { display: none }</style><h2>Plan</h2>
    <p>Be <b>calm</b><span class=away>hidden</span>.</p><ol><li>One<ul><li>Two</ul></ol><p>End.</p>`);
  await source.keyboard.press('ControlOrMeta+a');
  await source.keyboard.press('ControlOrMeta+c');
  await source.close();

  await openEntry(page, 'Services', 'Gap analysis');
  const box = await markdownBox(pane(page, 'en'));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(`ControlOrMeta+${key}`);
  };
  await box.fill('```\n');
  await press('v');
  await expect(box).toHaveValue(/^```\nPlan\s+Be calm\./);
  await box.fill('Intro');
  await press('v');
  await expect(box).toHaveValue('Intro\n\n## Plan\n\nBe **calm**.\n\n1. One\n   - Two\n\nEnd.');
  await press('z');
  await expect(box).toHaveValue('Intro');

  await press('a', 'b', 'e', 'Shift+Digit8');
  await page.keyboard.type(' ');
  await press('k');
  const dialog = page.getByRole('dialog', { name: 'Insert a link' });
  await page.keyboard.type('contact');
  await dialog.getByRole('listbox').selectOption('/contact');
  await dialog.getByLabel('Text to show').fill('Ask');
  await page.keyboard.press('Enter');
  await expect(box).toBeFocused();
  await page.keyboard.type(' ');
  await page.getByRole('button', { name: 'Link', exact: true }).click();
  await upload(dialog, 'Årets Priser.PDF', pdf());
  await expect(dialog.getByLabel('Link to')).toHaveValue('/files/aarets-priser.pdf');
  await dialog.getByLabel('Text to show').fill('Prices');
  await dialog.getByRole('button', { name: 'Insert' }).click();
  await expect(preview(page).getByRole('link', { name: 'Prices' })).toBeAttached();
  const seen = await box.inputValue();
  expect(seen).toBe('- **`Intro`** [Ask](/contact) [Prices](/files/aarets-priser.pdf)');
  await save(page);
  expect(folder.read('en/services/gap-analysis.yaml').body).toBe(seen);
});

test('both addresses that Assets shows work as links', async ({ editor: { page, folder } }) => {
  await page.evaluate(() => (location.hash = '/assets/src/data/files/guide.pdf'));
  const shown = page.getByText(/\/files\/guide\.pdf$/);
  await expect(shown).toHaveCount(2);
  const links = (await shown.allInnerTexts()).map((address) => `[Guide](${address})`);
  folder.write('en/pages/links.md', `---\ntitle: A\ndescription: B\n---\n${links.join(' ')}`);
  const { usages } = await readContent(folder.dir);
  folder.remove('en/pages/links.md');
  expect(
    usages.get('files/guide.pdf').filter(({ file }) => file.endsWith('links.md')),
  ).toHaveLength(2);
});

test('a public key is uploaded at its field, and a private one is not', async ({ editor }) => {
  const { page, folder, listChanges } = editor;
  const { privateKey, publicKey } = await generateKey({ userIDs: { email: 'a@firm.test' } });
  await openEntry(page, 'Settings', 'Company');
  const key = await field(pane(page, '_default'), 'Encryption key');
  await upload(key, 'key.asc', privateKey);
  await expect(key.getByRole('alert')).toContainText('private key');
  expect(listChanges()).toEqual({});
  await upload(key, 'key.asc', publicKey);
  await expect(key.getByRole('combobox')).toHaveValue('files/key.asc');
  await save(page);
  expect(folder.read('site.yaml').encryptionKey).toBe('files/key.asc');
  expect(readFileSync(`${folder.dir}/files/key.asc`, 'utf8')).toBe(publicKey);
});

test("a service is dragged in both languages, and a colleague's edit stays", async ({ editor }) => {
  const { page, folder } = editor;
  const listServices = async (category) =>
    (await readContent(folder.dir)).contents.map(({ services }) =>
      services.filter((it) => it.category === category).map(({ id, title }) => ({ id, title })),
    );
  const [[first, second, ...rest]] = await listServices('assessments');
  await page.getByRole('button', { name: /Reorder/ }).click();
  const row = ({ title }) => page.locator('[draggable=true]', { hasText: title }).first();
  await row(second).dragTo(row(first), { targetPosition: { x: 100, y: 2 } });
  folder.edit(`da/services/${second.id}.yaml`, (it) => void (it.cta = 'Spørg os'));
  // The host refuses the first try, unless Sveltia has noticed the colleague's commit by then.
  const done = page.getByRole('button', { name: /Done/ });
  await expect(async () => {
    if (await done.isVisible()) await done.click({ timeout: 1000 });
    await expect(done).toBeHidden({ timeout: 2000 });
  }).toPass();

  const order = [second, first, ...rest].map(({ id }) => ({ id }));
  expect(await listServices('assessments')).toMatchObject([order, order]);
  expect(folder.read(`da/services/${second.id}.yaml`).cta).toBe('Spørg os');

  await openEntry(page, 'Services', folder.read(REVIEW).title);
  await fill(pane(page, 'en'), 'Description', 'After the move.');
  await save(page);
  const [saved, old] = [folder.read(REVIEW), parse(editor.before.get(REVIEW))];
  expect(saved).toEqual({ ...old, description: 'After the move.', order: saved.order });
  expect(saved.order).not.toBe(old.order);
});

test('a Danish browser is not offered Danish buttons', async ({ editor: { page } }) => {
  const offer = page.getByText('is now available in');
  await expect(offer).toBeAttached();
  await expect(offer).toBeHidden();
});
