import { cpSync, readFileSync, rmSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { serveEditor } from '../../build/editor/serve-editor';
import { listFiles } from '../../src/content/.server/list-files';
import { readContent } from '../../src/content/.server/read-content';
import { copyContent } from '../support/content-fixture';
import {
  addArticle,
  ADDED,
  addService,
  changePhone,
  field,
  fill,
  openEntry,
  pane,
  preview,
  save,
  siteCheck,
} from '../support/editor-journey';
import { FIXTURE } from '../support/sites';

// They share one bundle of the editor, and one folder.
test.describe.configure({ mode: 'default', timeout: 180_000 });

let folder, server;

const toPlainText = (dir, file) => readFileSync(`${dir}/${file}`, 'utf8');

/** Each file that differs from the fixture's, with its text. A deleted one has none. */
function changes() {
  const [before, after] = [FIXTURE, folder.dir].map(
    (dir) => new Map(listFiles(dir).map((file) => [file, toPlainText(dir, file)])),
  );
  const files = [...before.keys(), ...after.keys()];
  return Object.fromEntries(
    files.flatMap((file) =>
      before.get(file) === after.get(file) ? [] : [[file, after.get(file) ?? null]],
    ),
  );
}

test.beforeAll(async ({ baseURL }) => {
  test.setTimeout(180_000);
  folder = copyContent();
  server = await serveEditor(folder.dir, 0, baseURL);
});

test.afterAll(async () => {
  await server.close();
  folder.dispose();
});

test.beforeEach(async ({ page }) => {
  rmSync(folder.dir, { recursive: true });
  cpSync(FIXTURE, folder.dir, { recursive: true });
  await page.goto(server.resolvedUrls.local[0]);
  await expect(siteCheck(page)).toContainText('to do before launch', { timeout: 60_000 });
});

test('an editor changes the phone number, and adds a service and an article', async ({ page }) => {
  await changePhone(page, '12');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  const phones = await field(pane(page, '_default'), 'Phone numbers');
  await expect(phones).toContainText('Write the number with its country code');
  expect(changes()).toEqual({});

  await fill(phones, 'Primary', '+45 70 10 20 30');
  await save(page);
  await addService(page);
  await addArticle(page);

  const settings = toPlainText(FIXTURE, 'site.yaml');
  expect(changes()).toEqual({
    'site.yaml': settings.replace("primary: '+45 00 00 00 00'", "primary: '+45 70 10 20 30'"),
    ...ADDED,
  });
  await readContent(folder.dir);
});

test('a photo is saved small, and without its location', async ({ page }) => {
  const buffer = await sharp({
    create: { width: 3000, height: 2000, channels: 3, background: 'teal' },
  })
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '55/1 40/1 0/1' } })
    .jpeg()
    .toBuffer();
  await openEntry(page, 'Designed pages', 'Team');
  const members = await field(await field(pane(page, 'en'), 'Leadership'), 'Members');
  await members.getByRole('button', { name: /Add/ }).last().click();
  await fill(members, 'Name', 'Søren Ås');
  await fill(members, 'Role', 'Tester');
  const file = { name: 'Søren Ås.JPG', mimeType: 'image/jpeg', buffer };
  await (await field(members, 'Picture')).locator('input[type=file]').first().setInputFiles(file);
  await expect(preview(page).locator('img[src^="blob:"][width="1600"]')).toBeAttached();
  await save(page);

  const { image } = folder.read('en/pages/team.yaml').groups[0].members.at(-1);
  expect(image).toMatch(/^[a-z-]+\.webp$/);
  expect(Object.keys(changes()).sort()).toEqual(['en/pages/team.yaml', `images/${image}`]);
  const { width, exif } = await sharp(`${folder.dir}/images/${image}`).metadata();
  expect({ width, exif }).toEqual({ width: 1600, exif: undefined });
  await readContent(folder.dir);
});

test('a dead link is not saved, and one left by a deletion is pointed out', async ({ page }) => {
  await openEntry(page, 'Insights');
  await fill(pane(page, 'en'), 'Title', 'Links');
  await fill(pane(page, 'en'), 'Description', 'A link.');
  await fill(pane(page, 'en'), 'Text', '[Read](/services/wirless)');
  await fill(pane(page, 'en'), 'Date', '2025-03-05');
  await page.getByRole('radio', { name: 'Danish' }).last().click();
  await pane(page, 'da')
    .getByRole('button', { name: /Content Options/ })
    .click();
  await page.getByRole('menuitem', { name: /Disable/ }).click();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('alertdialog')).toContainText(
    'Links (en) › Text: There is no page "/services/wirless". Did you mean "/services/wireless"?',
  );
  expect(changes()).toEqual({});

  await page.getByRole('button', { name: 'OK' }).click();
  await fill(pane(page, 'en'), 'Text', '[Read](/services/wireless)');
  await save(page);
  expect(Object.keys(changes())).toEqual(['en/insights/links.md']);

  await page.getByRole('treeitem', { name: 'Services' }).click();
  await page.getByRole('row', { name: 'Wireless testing' }).getByRole('checkbox').click();
  await page.getByRole('button', { name: /Delete/ }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(siteCheck(page)).toContainText('There is no page "/services/wireless"');
  await page.getByRole('row', { name: 'Gap analysis' }).click();
  await field(pane(page, 'en'), 'Icon');
  await siteCheck(page).getByRole('link', { name: 'Links (en) › Text' }).click();
  await fill(pane(page, 'en'), 'Text', 'Gone.');
  await save(page);
  await expect(siteCheck(page)).not.toContainText('Links (en)');
});

test('a service gets another address, and the lists that name it follow', async ({ page }) => {
  await openEntry(page, 'Services', 'Managed detection and response');
  await page.getByRole('button', { name: 'Show Editor Options' }).click();
  await page.getByRole('menuitem', { name: 'Edit Slug' }).click();
  await page.getByRole('button', { name: 'Edit Slug' }).click();
  await page.getByRole('textbox', { name: 'Slug' }).fill('soc');
  await page.keyboard.press('Enter');
  await save(page);
  expect(changes()).toMatchObject({
    'da/services/mdr.yaml': null,
    'da/services/soc.yaml': toPlainText(FIXTURE, 'da/services/mdr.yaml'),
  });
  expect(folder.read('en/pages/home.yaml').programmes.services).toContain('soc');
});

test('a promise is confirmed by ticking it', async ({ page }) => {
  const outstanding = async () =>
    (await readContent(folder.dir)).findings.flatMap(({ promise }) => promise ?? []);
  const [promise] = await outstanding();
  await openEntry(page, 'Settings', 'Promises');
  await page.getByRole('checkbox', { name: promise, exact: true }).check();
  await save(page);
  expect(folder.read('confirmed.yaml')).toEqual({ confirmed: [promise] });
  expect(await outstanding()).not.toContain(promise);
});

test('the site has no editor unless its settings ask for one', async ({ request }) => {
  expect((await request.get('/admin')).status()).toBe(404);
});
