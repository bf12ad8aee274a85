import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startServer } from '../../build/hosting/start-server';
import { listFiles } from '../../src/content/.server/list-files';
import { parseYaml } from '../../src/content/load/yaml';
import { buildSite, pagesIn, readPage } from '../support/built-site';
import { copyContent } from '../support/content-fixture';
import {
  addArticle,
  ADDED,
  addService,
  changePhone,
  save,
  siteCheck,
} from '../support/editor-journey';
import { MAIN_PATHS, MODEL_FILES, runModel } from '../support/editor-model';
import { publishArticle } from './publish-article';
import { startGitea } from './start-gitea';

const SITE_DIR = '.build/gitea/dist';
const REPOSITORY = '/repos/editor/site';

let folder, gitea, site;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  gitea = await startGitea(Number(process.env.PORT ?? 4197));
  folder = copyContent();
  const setting = `editor: { host: gitea, repository: editor/site, url: '${gitea.url}' }\n`;
  folder.write('site.yaml', setting + readFileSync(`${folder.dir}/site.yaml`, 'utf8'));
  for (const [file, text] of Object.entries(MODEL_FILES)) folder.write(file, text);

  await gitea.api('/user/repos', { name: 'site', private: true, auto_init: true });
  const files = listFiles(folder.dir).map((file) => ({
    operation: 'create',
    path: `src/data/${file}`,
    content: readFileSync(`${folder.dir}/${file}`, 'base64'),
  }));
  await gitea.api(`${REPOSITORY}/contents`, { files });

  const build = process.env.SKIP_BUILD ? undefined : buildSite(folder.dir, SITE_DIR);
  if (build?.status) throw new Error(build.stderr);
  site = await startServer(SITE_DIR);
});

test.afterAll(async () => {
  await site?.close();
  await gitea?.stop();
  folder?.dispose();
});

async function signIn(page) {
  await page.goto(`${site.url}/admin`);
  await page.getByRole('button', { name: /Access Token/ }).click();
  await page.getByRole('textbox', { name: 'Personal Access Token' }).fill(gitea.token);
  await page.getByRole('button', { name: 'Sign In', exact: true }).click();
  await expect(siteCheck(page)).toContainText('to do before launch');
}

test('a save at /admin is a commit, and only Gitea is contacted', async ({ page }) => {
  const reached = new Set();
  page.on('request', async (request) => {
    const { protocol, origin } = new URL(request.url());
    // What the security policy stops never leaves the browser.
    await request.response().catch(() => undefined);
    if (protocol.startsWith('http') && request.failure()?.errorText !== 'csp') reached.add(origin);
  });
  await signIn(page);

  await changePhone(page, '+45 70 10 20 30');
  await save(page);
  await addService(page);
  await addArticle(page);

  const [article, service, phone] = await (await gitea.api(`${REPOSITORY}/commits`)).json();
  const read = async (path) => (await gitea.api(REPOSITORY + path)).text();
  expect(phone.commit.author.name).toBe('editor');
  expect((await read(`/git/commits/${phone.sha}.diff`)).match(/^[-+] .*/gm)).toEqual([
    "-  primary: '+45 00 00 00 00'",
    "+  primary: '+45 70 10 20 30'",
  ]);
  expect([...service.files, ...article.files].map(({ filename }) => filename).sort()).toEqual(
    Object.keys(ADDED)
      .map((file) => `src/data/${file}`)
      .sort(),
  );
  for (const [file, text] of Object.entries(ADDED))
    expect(await read(`/raw/src/data/${file}`)).toBe(text);
  expect(reached).toEqual(new Set([site.url, gitea.url]));
});

test('no saved value is lost over edits in two languages and two tabs', async ({
  page,
  context,
}) => {
  await signIn(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await siteCheck(second).waitFor();
  const read = async (file) =>
    parseYaml(file, await (await gitea.api(`${REPOSITORY}/raw/src/data/${file}`)).text()).data;
  const seen = await runModel([page, second], MAIN_PATHS, read);
  expect(Object.values(seen)).not.toContain(0);
});

test('a pasted article is published, moved, deleted and brought back', async ({ page }) => {
  await signIn(page);
  await publishArticle(page, { gitea, siteDir: SITE_DIR });
});

test('the editor is kept from search engines, and from the pages of visitors', async () => {
  const robots = readPage(SITE_DIR, '/admin').querySelector('meta[name=robots]');
  expect(robots.getAttribute('content')).toContain('noindex');
  expect(readFileSync(`${SITE_DIR}/sitemap.xml`, 'utf8')).not.toContain('/admin');
  for (const address of await pagesIn(SITE_DIR))
    expect(readPage(SITE_DIR, address).toString()).not.toMatch(/assets\/editor|"\/admin"/);
});
