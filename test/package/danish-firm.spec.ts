// A visitor's wrong turns, in both languages of a Danish-first firm that has its own typeface.
import { startServer } from '../../build/hosting/start-server';
import { readContent } from '../../src/content/.server/read-content';
import { groupByCategory } from '../../src/content/.server/views/catalogue';
import { fill } from '../../src/i18n/fill';
import { withoutSoftHyphens } from '../../src/i18n/soft-hyphens';
import {
  addressIn,
  button,
  expect,
  expectArrival,
  expectReloadToKeep,
  field,
  link,
  open,
  PHONE,
  test,
  toggle,
  watchDrafts,
} from '../support/browser';
import { copyContent } from '../support/content-fixture';
import { readStaticFont } from '../support/fonts';
import { buildWithPackage, inScratch } from './owner';

let contents, server;

// One build serves all of these tests.
test.describe.configure({ mode: 'default' });
// eslint-disable-next-line no-empty-pattern
test.use({ baseURL: ({}, use) => use(server?.url) });

test.beforeAll(async () => {
  const firm = copyContent();
  firm.write('fonts/firm.woff2', readStaticFont(400));
  firm.edit('site.yaml', (site) =>
    Object.assign(site, { languages: ['da', 'en'], fonts: { text: 'firm.woff2' } }),
  );
  const { exitCode, stderr } = await buildWithPackage(firm.dir, inScratch('danish-firm'));
  expect(exitCode, stderr).toBe(0);
  ({ contents } = await readContent(firm.dir));
  firm.dispose();
  server = await startServer(inScratch('danish-firm'));
});

test.afterAll(() => server?.close());

const main = (page) => page.getByRole('main');

for (const code of ['da', 'en']) {
  test.describe(code, () => {
    let own, forms, pages;
    const at = (path) => addressIn(own, path);
    const panel = (page) => page.getByRole('region', { name: forms.draft.title });

    test.beforeAll(() => {
      own = contents.find(({ language }) => language.code === code);
      ({ forms, pages } = own);
    });

    test('a letter names the role that the form shows, also after a reload', async ({ page }) => {
      const { form } = pages.careers;
      const [first, second] = own.roles;
      async function apply({ id, title }) {
        await page
          .getByRole('contentinfo')
          .locator(`a[href="${at('/careers')}"]`)
          .click();
        await link(page, title).click();
        await expectArrival(page, at(`/careers/${id}`));
        await link(page, pages.role.apply).first().click();
      }
      await page.setViewportSize(PHONE);
      await page.clock.setFixedTime(own.roles.map(({ date }) => date).sort()[1]);
      const drafts = await watchDrafts(page);
      await open(page, at('/terms'));
      await apply(first);
      for (const label of Object.values(form.labels))
        await field(page, label).fill('linkedin.com/in/kim');
      await button(page, form.submit).click();
      await expect(panel(page)).toBeFocused();

      await apply(second);
      await expect(panel(page)).toContainText(forms.draft.outdated);
      await button(page, forms.draft.edit).click();
      await button(page, form.submit).click();
      await expect(panel(page)).toBeFocused();
      const named = withoutSoftHyphens(fill(form.mail.role, { role: second.title }));
      expect((await drafts())[1].body).toContain(named);

      await expectReloadToKeep(page, link(page, forms.draft.gmail));
    });

    test('a general link does not bring back a service that was passed by', async ({ page }) => {
      const { title } = own.services.find(({ id }) => id === 'mdr');
      await open(page, `${own.language.base}/contact?service=mdr`);
      await expect(page).toHaveURL(at('/contact?service=mdr'));
      await expect(main(page)).toContainText(title);
      await page
        .getByRole('contentinfo')
        .locator(`a[href="${at('/terms')}"]`)
        .click();
      await expectArrival(page, at('/terms'));
      await link(page.getByRole('banner'), own.ui.navigation.contactInBar).click();
      await expect(page.getByRole('combobox')).toHaveValue('general');
      await expect(button(page, forms.drop)).toHaveCount(0);
    });

    test('a NIS2 measure takes its services out of a quote', async ({ page }) => {
      const ticked = page.getByRole('checkbox', { checked: true });
      await open(page, at('/nis2'));
      await main(page).getByRole('link', { name: pages.nis2.quote }).first().click();
      await expect(ticked).not.toHaveCount(0);
      await button(page, forms.drop).click();
      await expect(ticked).toHaveCount(0);
    });

    test('Back shows the service that was left', async ({ page }) => {
      const categories = groupByCategory(own).filter(({ services }) => services.length > 1);
      const shown = page.getByRole('tabpanel').getByRole('button', { pressed: true });
      await open(page, at('/services'));
      await page.getByRole('tab', { name: categories.at(-1).name }).click();
      await button(page.getByRole('tabpanel'), categories.at(-1).services[1].title).click();
      await toggle(page, own.ui.navigation.services).click();
      await link(page.getByRole('banner'), own.ui.navigation.allServices).click();
      const [{ id, title }] = categories[0].services;
      await expect(shown).toHaveAccessibleName(withoutSoftHyphens(title));
      await page
        .getByRole('tabpanel')
        .locator(`a[href="${at(`/services/${id}`)}"]`)
        .click();
      await expectArrival(page, at(`/services/${id}`));
      await page.goBack();
      await expect(shown).toHaveAccessibleName(withoutSoftHyphens(title));
    });

    test('a question opens at its answer, and Back returns to the search', async ({ page }) => {
      const { question } = pages.contact.faq.items.at(-1);
      const box = page.getByRole('combobox', { name: own.search.label });
      await open(page, at('/terms'));
      await page.keyboard.press('Control+k');
      await box.fill(question);
      await page.getByRole('option', { name: question }).click();
      await expect(page.getByRole('heading', { name: question })).toBeInViewport();
      await page.goBack();
      await expect(box).toHaveValue(question);
    });

    test('an insight leads back to its filter', async ({ page }) => {
      const [{ kind, id, title }] = own.insights;
      await open(page, at('/insights'));
      await page.getByRole('button', { name: pages.insights.kinds[kind].many }).click();
      await link(page, title).click();
      await expectArrival(page, at(`/insights/${id}`));
      await link(main(page), pages.insights.back).click();
      await expect(page).toHaveURL(at(`/insights?kind=${kind}`));
    });

    test('a missing page suggests the service, and not the job', async ({ page }) => {
      await open(page, at('/services/penetration-testing'));
      await expect(main(page).getByRole('status').getByRole('link')).toHaveAttribute(
        'href',
        at('/services/penetration'),
      );
    });
  });
}
