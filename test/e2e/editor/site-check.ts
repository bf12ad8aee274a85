import { cpSync, rmSync } from 'node:fs';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { writeContent } from '../../../cli/starter/write-content';
import { createDiskInput } from '../../../src/content/.server/read-content';
import { runPipeline } from '../../../src/content/pipeline';
import { confirmPromises, rebrandedContent } from '../../support/content-fixture';
import { siteCheck } from '../../support/editor-journey';
import { test } from './fixture';

const picture = (background) =>
  sharp({ create: { width: 300, height: 300, channels: 3, background } });

/** The messages of the launch check on these files, and those that Site check shows. */
async function expectSameList({ page, folder }) {
  const { findings } = await runPipeline(createDiskInput(folder.dir));
  const expected = findings
    .map(
      ({ promise, values, editorMessage }) =>
        (promise ? `“${values.statement}” ` : '') + editorMessage,
    )
    .map((message) => message.replaceAll(folder.dir, 'src/data'))
    .sort();
  const readShown = () =>
    siteCheck(page)
      .locator('li')
      .evaluateAll((items) => items.map((item) => item.lastChild.textContent).sort());
  await expect.poll(readShown, { timeout: 30_000 }).toEqual(expected);
  return findings.map(({ code }) => code);
}

function replaceContent({ dir }, from) {
  rmSync(dir, { recursive: true });
  cpSync(from, dir, { recursive: true });
}

test('Site check lists what the launch check lists', async ({ editor }) => {
  const { page, folder } = editor;
  await expectSameList(editor);
  for (const from of ['src/data', 'test/fixtures/format-1', 'test/fixtures/format-2']) {
    replaceContent(folder, from);
    await expectSameList(editor);
  }

  rmSync(folder.dir, { recursive: true });
  await writeContent(folder.dir, {});
  await expectSameList(editor);

  const firm = rebrandedContent();
  replaceContent(folder, firm.dir);
  firm.dispose();
  await confirmPromises(folder);
  const clean = await expectSameList(editor);

  const photo = await picture('teal').jpeg().toBuffer();
  const faults = {
    "the sample's key": { encryptionKey: 'files/pgp-key.asc' },
    'a text file as the key': { encryptionKey: 'files/notes.txt', downloads: ['fake.pdf'] },
    'a picture that is cut short': { logo: 'cut.jpg', icon: 'text.png' },
    'a logo that vanishes': { logo: 'white.png', theme: 'light' },
  };
  folder.write('files/notes.txt', 'No key.');
  folder.write('files/fake.pdf', 'No PDF.');
  folder.write('images/cut.jpg', photo.subarray(0, photo.length - 200));
  folder.write('images/text.png', 'No picture.');
  folder.write('images/white.png', await picture('white').png().toBuffer());
  const settings = folder.read('site.yaml');
  for (const [name, fault] of Object.entries(faults)) {
    folder.write('site.yaml', { ...settings, ...fault });
    const codes = await test.step(name, () => expectSameList(editor));
    expect(
      codes.filter((code) => !clean.includes(code)),
      name,
    ).not.toEqual([]);
  }

  folder.write('images/scan.tif', await picture('teal').tiff().toBuffer());
  folder.write('site.yaml', { ...settings, icon: 'scan.tif' });
  await expect(siteCheck(page)).toContainText('images/scan.tifA browser cannot look into');
  await expect(siteCheck(page)).not.toContainText('ready to publish');
});
