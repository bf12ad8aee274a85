import {
  addressIn,
  allPaths,
  content,
  contents,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  link,
  open,
  PHONE,
  templatePaths,
  test,
  title,
} from '../support/browser';

const { site, ui } = content;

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

/** The words of headings that are split where there is no hyphen, hard or soft. */
const brokenWords = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('h1, h2, h3')].flatMap((heading) => {
      const texts = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT);
      const broken = [];
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/\p{L}{3,}/gu)) {
          const range = new Range();
          // After a soft hyphen, the first letter's box includes the hyphen on the line above.
          range.setStart(texts.currentNode, index + 1);
          range.setEnd(texts.currentNode, index + word.length);
          if (range.getClientRects().length > 1) broken.push(word);
        }
      }
      return broken;
    }),
  );

test('every page fits 320 px, and a word in a heading breaks only at a joint', async ({ page }) => {
  test.setTimeout(allPaths.length * 5000);
  await page.setViewportSize({ width: 320, height: 640 });
  // The layout needs no scripts, and they take most of a visit's time.
  await page.route('**/*.js', () => {});
  const broken = [];
  for (const path of allPaths) {
    await page.goto(path, { waitUntil: 'domcontentloaded' });
    await page.evaluate(() =>
      Promise.all([...document.fonts].map((font) => font.load().catch(() => {}))),
    );
    await expectNoSidewaysScroll(page);
    broken.push(...(await brokenWords(page)).map((word) => `${word} on ${path}`));
  }
  expect(broken).toEqual([]);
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

test.describe('a page that throws', () => {
  test.use({ expectedError: /broken on purpose/ });

  test('shows the hotline and a way home', async ({ page }) => {
    await page.addInitScript((subject) => {
      const encode = encodeURIComponent;
      window.encodeURIComponent = (text) => {
        if (text === subject) throw new Error('broken on purpose');
        return encode(text);
      };
    }, content.pages.emergency.subject);
    await open(page, '/terms');
    await link(page.getByRole('banner'), ui.navigation.emergency).click();
    await expect(title(page)).toHaveText(ui.error.title);
    await expect(page.getByRole('link', { name: site.phones.primary })).toHaveAttribute(
      'href',
      /^tel:\+\d+$/,
    );
    await expectAccessible(page);
    await link(page, ui.error.home).click();
    await expect(page.getByRole('contentinfo')).toBeVisible();
  });
});
