import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test as withoutGuards } from '@playwright/test';
import { measurePageWeight, getWeightBudget } from '../../bench/page-weight';
import { listSiteFiles } from '../../build/hosting/list-site-files';
import { startServer } from '../../build/hosting/start-server';
import project from '../../package.json' with { type: 'json' };
import { readContent } from '../../src/content/.server/read-content';
import { button, expect, field, hydrated, open, test, watchDrafts } from '../support/browser';
import { buildFixture, pagesIn, SITE_DIR } from '../support/built-site';
import { FORMAT_1, FORMAT_2 } from '../support/content-fixture';
import { changePhone, save, siteCheck } from '../support/editor-journey';
import { FIXTURE } from '../support/sites';
import {
  buildWithPackage,
  inScratch,
  installedSite,
  listBesideContent,
  readSiteFolder,
  SITE_FILES,
  terminalIn,
} from './owner';

const { devDependencies, name } = project;
const PORT = Number(process.env.PORT ?? 4199);
const PHONE = '+45 70 10 20 30';

/** Runs an npm script until `use` has finished, once it has printed `ready`. */
async function whileRunning(script, ready, use) {
  // In a process group of its own, since npm does not pass a signal on to all that it started.
  const server = terminalIn(installedSite())({
    detached: true,
    reject: false,
    all: true,
  })`npm run ${script.split(' ')}`;
  let output = '';
  server.all.on('data', (text) => (output += text));
  try {
    await expect.poll(() => output, { timeout: 180_000 }).toContain(ready);
    await use();
  } finally {
    process.kill(-server.pid);
    await server;
  }
  return output;
}

test.describe('an owner', () => {
  test.describe.configure({ mode: 'serial' });

  test('runs init, and gets content and a few files', async () => {
    await terminalIn(installedSite())`npx --no security-company-site init --languages da,en`;
    const files = await readSiteFolder(installedSite());
    expect(listBesideContent(files)).toEqual(SITE_FILES);
    expect(files['src/data/site.yaml']).toContain('languages: [da, en]');
  });

  // The editor logs the requests that its security policy stops.
  withoutGuards('saves an entry in the editor, and sees it on the site', async ({ page }) => {
    const output = await whileRunning(`edit -- --port ${PORT + 1}`, `:${PORT}/`, async () => {
      await page.goto(`http://localhost:${PORT + 1}/admin`);
      await expect(siteCheck(page)).toBeVisible({ timeout: 60_000 });
      await changePhone(page, PHONE);
      await save(page);
      expect(readFileSync(join(installedSite(), 'src/data/site.yaml'), 'utf8')).toContain(PHONE);

      await page.goto(`http://localhost:${PORT}/contact`);
      await hydrated(page);
      await expect(page.getByRole('contentinfo')).toContainText(PHONE);
    });
    expect(output).not.toMatch(/fail|error|deprecated/i);
  });

  test('builds, and a visitor takes the form to its draft', async ({ page }) => {
    const { stdout, stderr } = await terminalIn(installedSite())`npm run build`;
    expect(stdout).toMatch(/Bundling[^]*Prerendering[^]*The site is built in dist/);
    expect(stderr).not.toContain('deprecated');

    const [{ forms, pages, site }] = (await readContent(join(installedSite(), 'src/data')))
      .contents;
    await whileRunning(`preview -- --port ${PORT}`, 'The site is at', async () => {
      const drafts = await watchDrafts(page);
      await open(page, `http://localhost:${PORT}/contact`);
      await field(page, forms.sender.name).fill('Åse Ørum');
      await field(page, forms.sender.email).fill('aase@kunde.example');
      await field(page, pages.contact.form.message).fill('Hvornår kan I begynde?');
      await button(page, pages.contact.form.submit).click();
      await expect
        .poll(drafts)
        .toMatchObject([{ to: site.emails.primary, body: expect.stringContaining('begynde?') }]);
    });
  });
});

test('the package holds no tests, and brings no test tool', async () => {
  const own = await listSiteFiles(join(installedSite(), 'node_modules', name));
  expect(own.filter((file) => /^\/(test|bench)\/|\.(test|spec)\.tsx?$/.test(file))).toEqual([]);

  const { packages } = JSON.parse(readFileSync(join(installedSite(), 'package-lock.json')));
  // Libraries that the package needs depend on these themselves.
  const tools = Object.keys(devDependencies).filter(
    (tool) => !/^(@types\/|prettier$|which$|markdown-table$)/.test(tool),
  );
  expect(tools.filter((tool) => `node_modules/${tool}` in packages)).toEqual([]);
});

test('it builds the site that a full copy builds, within the budgets', async ({ browser }) => {
  const siteDir = inScratch('fixture-site');
  expect(await buildWithPackage(resolve(FIXTURE), siteDir)).toMatchObject({
    exitCode: 0,
    stderr: '',
  });
  buildFixture();

  // A library may have had a patch release since the checkout's lockfile, which changes hashes.
  const withoutHashes = (text) =>
    text.replace(/-[\w-]{8}\.(js|css)|sha256-[^']+|(?<="version": ")\w+/g, '');
  const listFiles = async (dir) => (await listSiteFiles(dir)).map(withoutHashes).sort();
  expect(await listFiles(siteDir)).toEqual(await listFiles(SITE_DIR));
  for (const address of await pagesIn(SITE_DIR)) {
    const [own, full] = [siteDir, SITE_DIR].map((dir) =>
      withoutHashes(readFileSync(`${dir}${address === '/' ? '/index' : address}.html`, 'utf8')),
    );
    expect(own.split('<'), address).toEqual(full.split('<'));
  }

  const server = await startServer(siteDir);
  for (const address of ['/', '/emergency']) {
    const weight = await measurePageWeight(browser, server.url + address);
    for (const [kind, limit] of Object.entries(getWeightBudget(address)))
      expect(weight[kind], `${kind} of ${address}`).toBeLessThanOrEqual(limit);
  }
  await server.close();
});

for (const [index, content] of [FORMAT_1, FORMAT_2].entries()) {
  test(`init keeps the content of ${content}, and every other file`, async () => {
    const site = inScratch(`moved-over-${index}`);
    mkdirSync(site);
    cpSync(content, join(site, 'src/data'), { recursive: true });
    symlinkSync(join(installedSite(), 'node_modules'), join(site, 'node_modules'), 'junction');
    const manifest = {
      scripts: { test: 'ours' },
      dependencies: { [name]: process.env.PACKED_FILE },
    };
    writeFileSync(join(site, 'package.json'), JSON.stringify(manifest));
    writeFileSync(join(site, 'README.md'), 'Our own words');
    const before = await readSiteFolder(site);

    await terminalIn(site)`npx --no security-company-site init --languages da`;
    const after = await readSiteFolder(site);
    expect(after).toMatchObject({ ...before, 'package.json': expect.any(String) });
    expect(
      Object.keys(after).filter((file) => !(file in before) && !SITE_FILES.includes(file)),
    ).toEqual([]);
    expect(JSON.parse(after['package.json'])).toMatchObject(manifest);
    expect((await terminalIn(site)`npm run check:content`).stdout).toContain('in order');
  });
}
