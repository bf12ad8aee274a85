// The walk of docs/getting-started.md. SCREENSHOTS=<folder> also saves pictures of it.
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { serveEditor } from '../../build/editor/serve-editor';
import { startServer } from '../../build/hosting/start-server';
import {
  field,
  openEntry,
  pane,
  pressSave,
  refusal,
  save,
  siteCheck,
} from '../support/editor-journey';
import { buildWithPackage, inScratch, installedSite, terminalIn } from './owner';

const SERVICES = ['penetration', 'web-app', 'phishing', 'incident', 'gap-analysis', 'ad-review'];
const PEOPLE = [
  ['Anna Holm', 'Stifter og rådgiver', 'Founder and adviser'],
  ['Bo Dahl', 'Penetrationstester', 'Penetration tester'],
  ['Cecilie Vang', 'Hændelsesleder', 'Incident lead'],
  ['David Skov', 'Underviser', 'Trainer'],
];
const COMPANY = [
  [['Company name'], 'Nordlys Sikkerhed'],
  [['Tagline', 'Danish'], 'Vi tester og styrker sikkerheden hos danske produktionsvirksomheder.'],
  [['Tagline', 'English'], 'We test and strengthen the security of Danish manufacturers.'],
  [['Web address'], 'https://nordlys.test'],
  [['Legal name'], 'Nordlys Sikkerhed ApS'],
  [['CVR number'], '12345674'],
  [['E-mail addresses', 'Primary'], 'hej@nordlys.test'],
  [['Phone numbers', 'Primary'], '+45 70 10 20 30'],
  [['Hotline', 'Opening hours', 'Danish'], 'Hverdage 8 til 22'],
  [['Hotline', 'Opening hours', 'English'], 'Weekdays 8 to 22'],
  [['Office', 'Street'], 'Havnegade 7'],
  [['Office', 'Postal code'], '9000'],
  [['Office', 'City', 'Danish'], 'Aalborg'],
  [['Response times', 'After a call to the hotline', 'Time until you respond', 'Danish'], '1 time'],
  [
    [
      'Response times',
      'After a call to the hotline',
      'Time until you are at the client’s',
      'Danish',
    ],
    '8 timer',
  ],
  [['Privacy policy', 'How long an inquiry is kept'], '6 måneder'],
  [['Privacy policy', "How long a client's data is kept after the work"], '2 år'],
  [['Privacy policy', 'How long a job application is kept'], '3 måneder'],
  [['Privacy policy', "How long the host's logs are kept"], '7 dage'],
  [['Privacy policy', 'Who handles data for you'], 'Cloudflare, Microsoft, Dinero'],
];

async function runInit() {
  const folder = inScratch('new-firm');
  mkdirSync(folder);
  cpSync(join(installedSite(), 'package.json'), join(folder, 'package.json'));
  symlinkSync(join(installedSite(), 'node_modules'), join(folder, 'node_modules'));
  await terminalIn(folder)`npx --no security-company-site init --languages da,en`;
  return join(folder, 'src/data');
}

test.use({ actionTimeout: 20_000 });

test('a new firm launches in two languages, in the editor alone', async ({ page }) => {
  const contentDir = await runInit();
  const editor = await serveEditor(contentDir, 0, 'http://localhost');
  const count = { fields: 0, saves: 0, ticks: 0 };
  const shoot = (name) =>
    process.env.SCREENSHOTS &&
    page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

  /** Goes down through the groups, and adds each that is optional. */
  async function type(scope, labels, text) {
    for (const [index, label] of labels.entries()) {
      scope = await field(scope, label);
      const add = scope.getByRole('checkbox', { name: /^Add/ }).first();
      if (
        index < labels.length - 1 &&
        (await scope.getByRole('group').count()) === 0 &&
        (await add.count())
      )
        await add.check();
    }
    await scope.getByRole('textbox').first().fill(text);
    count.fields++;
  }
  const choose = async (scope, label, name) =>
    (await field(scope, label)).getByRole('radio', { name, exact: true }).click();
  const commit = () => save(page).then(() => count.saves++);
  async function open(collection, slug) {
    await page.evaluate(
      (hash) => (location.hash = hash),
      `/collections/${collection}/entries/${slug}`,
    );
    return pane(page, 'da');
  }
  async function showEnglish() {
    if (!(await pane(page, 'en').count()))
      await page.getByRole('radio', { name: 'English' }).last().click();
    return pane(page, 'en');
  }
  async function setLaunched() {
    await openEntry(page, 'Settings', 'Company');
    await choose(pane(page, '_default'), 'Launched', 'Yes');
  }

  await page.goto(editor.resolvedUrls.local[0]);
  await expect(siteCheck(page)).toContainText('to do before launch', { timeout: 60_000 });

  await setLaunched();
  for (const [labels, text] of COMPANY) await type(pane(page, '_default'), labels, text);
  await pressSave(page);
  await expect(refusal(page)).toContainText('only when Site check has nothing left');
  await refusal(page).getByRole('button').click();
  await choose(pane(page, '_default'), 'Launched', 'No');
  await commit();

  const pages = ['quote', 'nis2', 'careers'].map((id) => ['pages', `pages-${id}`]);
  for (const entry of [...SERVICES.map((id) => ['services', id]), ...pages]) {
    await choose(await open(...entry), 'Draft', 'No');
    await commit();
  }

  const team = await open('pages', 'pages-team');
  await choose(team, 'Draft', 'No');
  const person = async (scope, index) => (await field(scope, 'People')).locator('.item').nth(index);
  for (const [index, [name, role]] of PEOPLE.entries()) {
    await (
      await field(team, 'People')
    )
      .getByRole('button', { name: /^Add\W+Entry/ })
      .last()
      .click();
    await type(await person(team, index), ['Name'], name);
    await type(await person(team, index), ['Role'], role);
  }
  for (const [index, [, , role]] of PEOPLE.entries())
    await type(await person(await showEnglish(), index), ['Role'], role);
  await commit();

  await openEntry(page, 'Roles');
  await type(pane(page, 'da'), ['Title'], 'Sikkerhedskonsulent');
  await type(pane(page, 'da'), ['Description'], 'Test vores kunders systemer.');
  await type(pane(page, 'da'), ['Text'], 'Du arbejder sammen med Bo.');
  await type(pane(page, 'da'), ['Date'], '2025-03-05');
  await type(await showEnglish(), ['Title'], 'Security consultant');
  await type(pane(page, 'en'), ['Description'], "Test our clients' systems.");
  await type(pane(page, 'en'), ['Text'], 'You work with Bo.');
  await commit();

  await expect(siteCheck(page)).toContainText('to do before launch');
  await openEntry(page, 'Settings', 'Promises');
  const boxes = page.locator('.pane').getByRole('checkbox');
  await boxes.first().waitFor();
  await shoot('promises');
  for (const box of await boxes.all()) {
    if (await box.isChecked()) continue;
    await box.check();
    count.ticks++;
  }
  await commit();

  await expect(siteCheck(page)).toHaveText('Site check: ready to publish');
  await setLaunched();
  await commit();
  await editor.close();
  console.log(count);
  expect(count.fields).toBeLessThanOrEqual(60);
  expect(count.saves).toBeLessThanOrEqual(20);

  const siteDir = inScratch('new-firm/dist');
  const { exitCode, stderr } = await buildWithPackage(contentDir, siteDir);
  expect([exitCode, stderr]).toEqual([0, expect.not.stringContaining('Warning')]);
  if (process.env.SCREENSHOTS)
    cpSync(inScratch('new-firm'), join(process.env.SCREENSHOTS, 'site'), { recursive: true });
  const site = await startServer(siteDir);
  const expected = {
    '/': 'Vi tester og styrker',
    '/en/services': 'Gap analysis',
    '/en/team': 'Incident lead',
    '/en/careers': 'Security consultant',
    '/en/quote': 'Phishing simulation',
    '/en/nis2': 'Incident response',
    '/en/emergency': 'Reporting deadlines',
    '/en/privacy-policy': 'We delete an application 3 months after',
  };
  for (const [path, words] of Object.entries(expected)) {
    await page.goto(site.url + path);
    await expect(page.getByRole('main')).toContainText(words);
    await expect(page.locator('meta[name=robots]')).toHaveCount(0);
  }
  await site.close();
});
