import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../build/hosting/start-server';
import { button, expect, hydrated, link, open, test, title } from '../support/browser';
import { hrefsIn, readPage } from '../support/built-site';
import { copyContent, FORMAT_1, markdownFile, REBRANDED_SITE } from '../support/content-fixture';
import { addSwedish } from '../support/third-language';
import { buildWithPackage } from './owner';

const MARKUP = '</script><img src=x onerror=alert(1)>';
const ADDED = [
  {
    address: '/partners',
    file: 'pages/partners',
    name: 'Partners',
    word: 'gooseberries',
    list: '/',
  },
  {
    address: '/insights/tides',
    file: 'insights/tides',
    name: 'Tides',
    word: 'barnacles',
    list: '/insights',
    fields: { date: '5. marts 2026', kind: 'case', services: ['mdr'] },
  },
  {
    address: '/careers/baker',
    file: 'roles/baker',
    name: 'Baker',
    word: 'sourdough',
    list: '/careers',
    fields: { date: '5 March 2026' },
  },
];

let fixture, siteDir, server;
const read = (file) => readFileSync(join(siteDir, file), 'utf8');

// One build serves all of these tests.
test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  test.setTimeout(240_000);
  fixture = copyContent(FORMAT_1);
  siteDir = join(`${fixture.dir}-site`, 'dist');
  fixture.write('site.yaml', { ...REBRANDED_SITE, format: undefined });
  // Every page takes time to build, so only the services that the menus name are kept.
  for (const file of fixture.yamlFiles()) {
    if (/^en\/services\/(?!(mdr|penetration|awareness-360)\.)/.test(file)) fixture.remove(file);
  }
  fixture.remove('en/pages/penetration.yaml');
  fixture.edit('en/pages/home.yaml', (home) => {
    delete home.tests;
    delete home.programmes;
  });
  addSwedish(fixture);
  for (const { file, name, word, fields } of ADDED) {
    const text = `We know ${word}. ${MARKUP} Call {phone}, or see [the report](</files/Årets rapport.pdf>).`;
    fixture.write(`en/${file}.md`, markdownFile(name, fields, text));
  }
  const draft = { draft: true, date: '2026-03-06', services: ['mdr'] };
  fixture.write('en/insights/unfinished.md', markdownFile('Unfinished', draft));
  fixture.write('files/Årets rapport.pdf', '%PDF-1.7');
  fixture.edit('en/ui.yaml', ({ navigation }) =>
    navigation.aboutLinks.push({ label: 'Partners', href: '/partners' }),
  );

  const { exitCode, stderr } = await buildWithPackage(fixture.dir, siteDir);
  expect(exitCode, stderr).toBe(0);
  server = await startServer(siteDir, 0);
});

test.afterAll(async () => {
  await server?.close();
  fixture.dispose();
  rmSync(join(siteDir, '..'), { recursive: true, force: true });
});

for (const { address, name, word, list } of ADDED) {
  test(`${address} is in its list, the sitemap and the search, and on its page`, async ({
    page,
  }) => {
    expect(hrefsIn(readPage(siteDir, list))).toContain(address);
    expect(read('sitemap.xml')).toContain(`<loc>${REBRANDED_SITE.url}${address}</loc>`);

    await open(page, `${server.url}/terms`);
    await button(page, 'Search').click();
    await page.getByRole('combobox').fill(word);
    await page.getByRole('option', { name }).click();
    await expect(title(page)).toHaveText(name);
    await expect(page.getByRole('main')).toContainText(`We know ${word}. ${MARKUP}`);
    await expect(link(page.getByRole('main'), REBRANDED_SITE.phones.primary)).toBeVisible();
  });
}

test('an insight is in the feed, on the home page and on the page of its service, and a draft nowhere', () => {
  expect(read('insights.xml').match(/(?<=<entry>\s*<id>)[^<]+/g)).toEqual([
    `${REBRANDED_SITE.url}/insights/tides`,
  ]);
  for (const address of ['/', '/services/mdr']) {
    expect(
      hrefsIn(readPage(siteDir, address)).filter((href) => href.startsWith('/insights/')),
    ).toEqual(['/insights/tides']);
  }
  expect(hrefsIn(readPage(siteDir, '/insights/tides').querySelector('main'))).toContain(
    '/services/mdr',
  );
  expect(read('sitemap.xml') + read('search-index.json')).not.toContain('/insights/unfinished');
  expect(existsSync(join(siteDir, 'insights/unfinished.html'))).toBe(false);
});

test('a real role is a job posting, and a download is served', async ({ request }) => {
  expect(
    JSON.parse(readPage(siteDir, '/careers/baker').querySelector('script').rawText),
  ).toMatchObject({ '@type': 'JobPosting', datePosted: '2026-03-05' });

  const download = await request.get(
    server.url + hrefsIn(readPage(siteDir, '/partners')).find((href) => href.startsWith('/files/')),
  );
  expect([download.headers()['content-type'], await download.text()]).toEqual([
    'application/pdf',
    '%PDF-1.7',
  ]);
});

test('a third language is a folder, with its switch, its search and its 404 page', async ({
  page,
}) => {
  await open(page, `${server.url}/partners`);
  await link(page.getByRole('banner'), 'Svenska').click();
  await expect(page).toHaveURL(`${server.url}/sv`);
  await expect(title(page)).toHaveAccessibleName('Välkommen');
  await hydrated(page);

  await button(page, 'Sök').click();
  await page.getByRole('combobox').fill('ögonen');
  await page.getByRole('option', { name: 'Övervakning' }).click();
  await expect(page).toHaveURL(`${server.url}/sv/services/mdr`);

  expect((await open(page, `${server.url}/sv/partners`)).status()).toBe(404);
  await expect(title(page)).toHaveText('Sidan finns inte');
});
