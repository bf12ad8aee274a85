import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { buildSite } from '../support/built-site';
import { deleteEntry, renameEntry, save } from '../support/editor-journey';
import { pasteArticle } from '../support/editor-paste';

const TITLE = 'Pasted report';

/** As a host does: from a fresh clone. */
function deploy(gitea, siteDir) {
  const clone = mkdtempSync(join(tmpdir(), 'clone-'));
  const remote = `${gitea.url.replace('//', `//editor:${gitea.token}@`)}/editor/site`;
  execFileSync('git', ['clone', '--quiet', '--depth=1', remote, clone]);
  const { status, stderr } = buildSite(join(clone, 'src/data'), siteDir);
  rmSync(clone, { recursive: true });
  expect(status, stderr).toBe(0);
}

/** An article's whole life in the editor, which is open and signed in. It takes two builds. */
export async function publishArticle(page, { gitea, siteDir }) {
  const changes = page.getByRole('group', { name: 'Changes' });
  const expectStatus = (status) => expect(changes).toContainText(`Changes: ${status}`);
  async function visit(path, check) {
    const visitor = await page.context().newPage();
    await visitor.goto(new URL(path, page.url()).href);
    await check(visitor);
    await visitor.close();
  }

  await pasteArticle(page, TITLE);
  await save(page);
  await expectStatus('publishing');
  deploy(gitea, siteDir);
  await expectStatus('live');
  await visit('/insights/pasted-report', async (visitor) => {
    const main = visitor.getByRole('main');
    await expect(main.getByRole('heading', { level: 2, name: 'Before the test' })).toBeVisible();
    await expect(main.getByRole('link', { name: 'OWASP' })).toHaveAttribute('href', /owasp\.org/);
    await expect(main.locator('ul ol > li').first()).toHaveText('Mail');
    await expect(main.getByRole('cell', { name: 'High' })).toBeVisible();
    const picture = main.getByRole('img', { name: 'A map of the network' });
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
  });

  await renameEntry(page, 'Insights', TITLE, 'moved');
  await expectStatus('publishing');
  deploy(gitea, siteDir);
  await expectStatus('live');
  await visit('/insights/pasted-report', async (visitor) => {
    await expect(visitor).toHaveURL(/\/insights\/moved$/);
    await expect(visitor.getByRole('heading', { level: 1 })).toHaveText(TITLE);
  });
  await visit('/da/viden/pasted-report', (it) => expect(it).toHaveURL(/\/da\/viden\/moved$/));

  await deleteEntry(page, 'Insights', TITLE);
  await page.getByRole('button', { name: 'Add redirect' }).click();
  await expect(changes).toContainText('Redirect “/insights/moved”');
  await expectStatus('publishing');

  await changes.getByText('Changes:').click();
  page.once('dialog', (dialog) => dialog.accept());
  const deletion = changes.getByRole('listitem').filter({ hasText: /^Delete .*“moved”/ });
  await deletion.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('row', { name: TITLE })).toBeVisible();
  await expect(changes).toContainText('Undo: Delete');
  // Every file is again as the last build had it.
  await expectStatus('live');
}
