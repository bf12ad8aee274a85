import { expect } from '@playwright/test';
import sharp from 'sharp';
import { readContent } from '../../../src/content/.server/read-content';
import {
  addArticle,
  ADDED,
  addService,
  changePhone,
  field,
  fill,
} from '../../support/editor-journey';
import {
  openEntry,
  pane,
  pressSave,
  preview,
  renameEntry,
  save,
  showDanish,
} from '../../support/editor-journey';
import { test } from './fixture';

test('an owner changes the phone number, and adds a service and an article', async ({ editor }) => {
  const { page, folder, before, listChanges } = editor;
  await changePhone(page, '12');
  await pressSave(page);
  const phones = await field(pane(page, '_default'), 'Phone numbers');
  await expect(phones).toContainText('Write the number with its country code');
  expect(listChanges()).toEqual({});

  await fill(phones, 'Primary', '+45 70 10 20 30');
  await save(page);
  await addService(page);
  await addArticle(page);

  expect(listChanges()).toEqual({
    'site.yaml': before.get('site.yaml').replace("'+45 00 00 00 00'", "'+45 70 10 20 30'"),
    ...ADDED,
  });
  await readContent(folder.dir);
});

test('a photo is chosen once, and saved small and without its location', async ({ editor }) => {
  const { page, folder, listChanges } = editor;
  const buffer = await sharp({
    create: { width: 3000, height: 2000, channels: 3, background: 'teal' },
  })
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '55/1 40/1 0/1' } })
    .jpeg()
    .toBuffer();
  await openEntry(page, 'Services', 'Gap analysis');
  const file = { name: 'Søren Ås.JPG', mimeType: 'image/jpeg', buffer };
  const picture = await field(pane(page, 'en'), 'Picture');
  await picture.locator('input[type=file]').first().setInputFiles(file);
  await expect(preview(page).locator('main img[src^="blob:"]')).toBeAttached();
  await save(page);

  const files = ['da/services/gap-analysis.yaml', 'en/services/gap-analysis.yaml'];
  const [image, twin] = files.map((each) => folder.read(each).image);
  expect(image).toMatch(/^[a-z-]+\.webp$/);
  expect(twin).toBe(image);
  expect(Object.keys(listChanges()).sort()).toEqual([...files, `images/${image}`]);
  const { width, exif } = await sharp(`${folder.dir}/images/${image}`).metadata();
  expect({ width, exif }).toEqual({ width: 1600, exif: undefined });
});

test('a service gets another address, and the lists that name it follow', async ({ editor }) => {
  const { page, folder, before, listChanges } = editor;
  const rename = (slug) => renameEntry(page, 'Services', 'Managed detection and response', slug);
  await rename('soc');
  expect(listChanges()).toMatchObject({
    'da/services/mdr.yaml': null,
    'da/services/soc.yaml': before.get('da/services/mdr.yaml'),
  });
  expect(folder.read('en/pages/home.yaml').programmes.services).toContain('soc');
  expect(folder.read('site.yaml').redirects).toMatchObject({ '/services/mdr': '/services/soc' });
  await rename('mdr');
  expect(Object.keys(listChanges())).toEqual(['site.yaml']);
});

test('an address is suggested from the title, and old addresses are pasted', async ({ editor }) => {
  const { page, folder } = editor;
  await openEntry(page, 'Services', 'Gap analysis');
  const da = await showDanish(page);
  await fill(da, 'Title', 'Så står I');
  await (await field(da, 'Address')).getByRole('button', { name: 'Use “saa-staar-i”' }).click();
  await save(page);
  expect(folder.read('da/services/gap-analysis.yaml').slug).toBe('saa-staar-i');
  expect(folder.read('en/services/gap-analysis.yaml').slug).toBeUndefined();

  await openEntry(page, 'Settings', 'Company');
  const lines = (await field(pane(page, '_default'), 'Redirects')).getByRole('textbox');
  const pasted = `${await lines.inputValue()}\nhttps://old.test/om-os/\t/team\nwww.old.test/job`;
  await lines.fill(pasted);
  await pressSave(page);
  await expect(page.getByText('After www.old.test/job, write')).toBeVisible();
  await lines.fill(`${pasted} /careers`);
  await save(page);
  expect((await readContent(folder.dir)).redirects).toEqual(
    expect.arrayContaining([
      { from: '/om-os', to: '/team' },
      { from: '/job', to: '/careers' },
    ]),
  );
});

test('one tick confirms a promise and its translation', async ({ editor: { page, folder } }) => {
  const promises = ['We never sell personal data.', 'Vi sælger aldrig personoplysninger.'];
  await openEntry(page, 'Settings', 'Promises');
  const policy = page.getByRole('region', { name: 'Privacy Policy' });
  await expect(policy.getByRole('link', { name: 'Read the page' })).toHaveAttribute(
    'href',
    /\/privacy-policy$/,
  );
  await policy.getByRole('checkbox', { name: promises[0] }).check();
  await save(page);
  expect(folder.read('confirmed.yaml').confirmed).toEqual(promises);
});

test('a picture is inserted in a text, and a translation is added later', async ({ editor }) => {
  const { page, folder, listChanges } = editor;
  await openEntry(page, 'Insights');
  const en = pane(page, 'en');
  await fill(en, 'Title', 'A map');
  await fill(en, 'Description', 'Where we are.');
  await fill(en, 'Date', '2025-03-05');
  await fill(en, 'Text', 'Here: ');
  await en.getByRole('button', { name: 'Picture', exact: true }).click();
  const buffer = await sharp({
    create: { width: 90, height: 2400, channels: 3, background: 'teal' },
  })
    .png()
    .toBuffer();
  const picker = page.getByRole('dialog');
  await picker
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer });
  await picker.getByRole('button', { name: 'Insert' }).click();
  const text = en.getByRole('textbox', { name: 'Text', exact: true });
  await page.getByRole('textbox', { name: 'What does it show?' }).fill('A map');
  await page.keyboard.press('Enter');
  await expect(text).toHaveValue(/blob:/);
  await expect(preview(page).getByRole('img', { name: 'A map' })).toBeAttached();
  async function toggleDanish(command) {
    await (await showDanish(page)).getByRole('button', { name: /Content Options/ }).click();
    await page.getByRole('menuitem', { name: command }).click();
  }
  await toggleDanish(/Disable/);
  await save(page);
  expect(Object.keys(listChanges())).toEqual(['en/insights/a-map.md', 'images/map.webp']);
  const english = listChanges()['en/insights/a-map.md'];
  expect(english).toContain('Here: \n\n![A map](/images/map.webp)');
  expect(await sharp(`${folder.dir}/images/map.webp`).metadata()).toMatchObject({ height: 2400 });

  await openEntry(page, 'Insights', 'A map');
  await toggleDanish(/Enable/);
  await fill(pane(page, 'da'), 'Title', 'Et kort');
  await fill(pane(page, 'da'), 'Description', 'Hvor vi er.');
  await fill(pane(page, 'da'), 'Text', 'Her.');
  await save(page);
  expect(listChanges()).toMatchObject({
    'en/insights/a-map.md': english,
    'da/insights/a-map.md':
      '---\ntitle: Et kort\ndescription: Hvor vi er.\ndate: 2025-03-05\n---\n\nHer.\n',
  });
});
