import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serveEditor } from '../../../build/editor/serve-editor';
import { listFiles } from '../../../src/content/.server/list-files';
import { copyContent } from '../../support/content-fixture';
import { siteCheck } from '../../support/editor-journey';
import { MODEL_FILES } from '../../support/editor-model';

const readAll = (dir) =>
  new Map(listFiles(dir).map((file) => [file, readFileSync(`${dir}/${file}`, 'utf8')]));

/** Languages as an owner of an earlier release may have left them. */
function letLanguagesDiffer({ edit }) {
  edit('da/pages/contact.yaml', (page) => void page.faq.items.pop());
  edit('da/categories.yaml', (categories) => {
    categories.reverse().push({ id: 'kun-dansk', name: 'Kun dansk', description: 'Kun her.' });
  });
}

/** The editor is bundled and started once. Each test edits entries of its own. */
export const test = base.extend({
  running: [
    async ({ browser }, use, { project }) => {
      const folder = copyContent();
      for (const [file, text] of Object.entries(MODEL_FILES)) folder.write(file, text);
      folder.write('files/guide.pdf', '%PDF-1.4\n');
      folder.edit(
        'en/services/phishing.yaml',
        (it) => void (it.body = '[Guide](/files/guide.pdf)'),
      );
      letLanguagesDiffer(folder);
      const server = await serveEditor(folder.dir, 0, project.use.baseURL);
      const { viewport, reducedMotion } = project.use;
      // The editor must stay in English in a Danish browser.
      const context = await browser.newContext({ viewport, reducedMotion, locale: 'da-DK' });
      context.setDefaultTimeout(20_000);
      const page = await context.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      await expect(siteCheck(page)).toContainText('to do before launch', { timeout: 60_000 });
      await use({ page, folder });
      await context.close();
      await server.close();
      folder.dispose();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  editor: async ({ running: { page, folder } }, use) => {
    const before = readAll(folder.dir);
    /** Each file that the test has changed, with its text. A deleted one has none. */
    function listChanges() {
      const after = readAll(folder.dir);
      const changed = [...before.keys(), ...after.keys()].filter(
        (it) => before.get(it) !== after.get(it),
      );
      return Object.fromEntries(changed.map((file) => [file, after.get(file) ?? null]));
    }
    await page.bringToFront();
    await page.evaluate(() => (location.hash = '/collections/services'));
    await use({ page, folder, before, listChanges });
  },
});
