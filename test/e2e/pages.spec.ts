import {
  addressIn,
  content,
  contents,
  expect,
  expectAccessible,
  link,
  open,
  PHONE,
  templatePaths,
  test,
  title,
} from '../support/browser';

const { site } = content;

// The languages share their templates. test/site takes the first language, on a wide screen.
const danish = contents[1];
test.describe('in Danish on a phone', () => {
  test.use({ viewport: PHONE });

  for (const path of [...templatePaths(danish), addressIn(danish, '/no-such-page')]) {
    test(`${path} hydrates and is accessible`, async ({ page }) => {
      await open(page, path);
      await expectAccessible(page);
    });
  }
});

for (const [each, path, kind, wayOn] of [
  [content, '/no-such-page', 'page', '/'],
  [danish, '/services/constructor', 'service', '/services'],
]) {
  const screen = each.ui.notFound[kind];
  test(`${addressIn(each, path)} is a 404 that leads on`, async ({ page }) => {
    expect((await open(page, addressIn(each, path))).status()).toBe(404);
    await expect(title(page)).toHaveText(screen.title);
    await expect(page).toHaveTitle(`${screen.title} | ${site.brand}`);
    await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
    await link(page.getByRole('main'), screen.action).click();
    await expect(page).toHaveURL(addressIn(each, wayOn));
    await expect(page.locator('meta[name=robots]')).toHaveCount(0);
  });
}
