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

// The languages share their templates, so each takes one of the two layouts.
contents.forEach((each, index) => {
  const viewports = [{ width: 1440, height: 900 }, PHONE];
  for (const viewport of contents.length > 1 ? [viewports[index % 2]] : viewports) {
    test(`in ${each.language.name} at ${viewport.width} px, each template hydrates and is accessible`, async ({
      page,
    }) => {
      const paths = [...templatePaths(each), addressIn(each, '/no-such-page')];
      test.setTimeout(paths.length * 15_000);
      await page.setViewportSize(viewport);
      for (const path of paths) {
        await test.step(path, async () => {
          await open(page, path);
          await expectAccessible(page);
        });
      }
    });
  }
});

for (const each of contents) {
  const { notFound } = each.ui;
  for (const [path, screen, wayOn] of [
    ['/no-such-page', notFound.page, '/'],
    ['/services/constructor', notFound.service, '/services'],
  ]) {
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
}
