import {
  button,
  content,
  expect,
  expectArrival,
  expectReloadToKeep,
  field,
  link,
  open,
  PHONE,
  test,
  watchDrafts,
} from '../support/browser';

const { forms, search } = content;
const { form, faq } = content.pages.contact;
const searchBox = (page) => page.getByRole('combobox', { name: search.label });

test('a reload on a phone stays at the buttons of the draft', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await watchDrafts(page);
  await open(page, '/contact');
  await field(page, forms.sender.name).fill('Åse');
  await field(page, forms.sender.email).fill('aase@kunde.example');
  await field(page, form.message).fill('Hello');
  await button(page, form.submit).click();
  await expect(page.getByRole('region', { name: forms.draft.title })).toBeFocused();

  await expectReloadToKeep(page, link(page, forms.draft.gmail));
});

test('a question opens at its answer, and Back returns to the search', async ({ page }) => {
  const { question } = faq.items.at(-1);
  await open(page, '/terms');
  await page.keyboard.press('Control+k');
  await searchBox(page).fill(question);
  await page.getByRole('option', { name: question }).click();
  await expect(page.getByRole('listitem').filter({ hasText: question })).toBeFocused();
  await expect(page.getByRole('heading', { name: question })).toBeInViewport();

  await page.goBack();
  await expect(searchBox(page)).toHaveValue(question);
  await expect(searchBox(page)).toBeFocused();
  await page.goBack();
  await expect(searchBox(page)).toBeHidden();
  await expectArrival(page, '/terms');
});

test.describe('after a deploy', () => {
  test.use({ expectedError: /Failed to (load|fetch)|Unable to preload|MIME type/ });

  test('the search opens after one reload', async ({ page }) => {
    await open(page, '/terms');
    let loads = 0;
    page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
    await page.route('/assets/**', (route) =>
      loads > 0 ? route.continue() : route.fulfill({ status: 404 }),
    );
    await page.keyboard.press('Control+k');
    await expect(searchBox(page)).toBeFocused();
    expect(loads).toBe(1);
  });
});
