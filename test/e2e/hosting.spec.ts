import { expect, hydrated, open, test } from '../support/browser';

const PAGES = ['/', '/services', '/contact', '/emergency'];

const picture = (page) => page.screenshot({ fullPage: true, animations: 'disabled' });
const sheets = (page) => page.evaluate(() => [...document.styleSheets].map(({ href }) => href));

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  for (const path of PAGES) {
    test(`${path} looks the same with its inline styles as with all`, async ({ page }) => {
      await page.goto(path, { waitUntil: 'networkidle' });
      const inline = await picture(page);

      await page.route(path, async (route) => {
        const body = (await (await route.fetch()).text())
          .replace(/<style data-first-paint>.*?<\/style>/s, '')
          .replaceAll('data-rel="stylesheet"', 'rel="stylesheet"');
        await route.fulfill({ body, contentType: 'text/html' });
      });
      await page.goto(path, { waitUntil: 'networkidle' });
      expect(await sheets(page)).toContainEqual(expect.stringMatching(/\.css$/));
      expect(inline.equals(await picture(page))).toBe(true);
    });
  }
});

for (const path of PAGES) {
  test(`${path} asks for nothing else before its first paint`, async ({ page }) => {
    await open(page, path);
    const early = await page.evaluate(() => {
      const [paint] = performance.getEntriesByName('first-contentful-paint');
      const resources = performance.getEntriesByType('resource');
      return resources.filter((entry) => entry.startTime < paint.startTime).map(({ name }) => name);
    });
    expect(early).toEqual([]);
  });
}

test('the tab gets its icon after the first paint', async ({ page }) => {
  await page.addInitScript(() => {
    PerformanceObserver.prototype.observe = () => {};
    window.setTimeout = (resume) => (window.paint = resume);
  });
  const icon = page.locator('link[rel=icon]');
  await page.goto('/terms');
  expect(await icon.evaluate((link) => URL.canParse(link.href))).toBe(false);

  await page.evaluate(() => window.paint());
  await expect(icon).toHaveAttribute('href', '/favicon.svg');
});

test('a tab that never paints still starts', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    PerformanceObserver.prototype.observe = () => {};
    window.setTimeout = () => 0;
  });
  await open(page, '/contact');
});

test('the app waits for its stylesheets', async ({ page }) => {
  const held = [];
  await page.route('**/*.css', (route) => held.push(route));
  const modules = page.waitForResponse(/entry\.client/);
  await page.goto('/contact', { waitUntil: 'commit' });
  await (await modules).finished();
  expect(await page.evaluate(() => '__reactRouterManifest' in window)).toBe(false);

  for (const route of held) await route.continue();
  await hydrated(page);
  await expect(page.locator('link[media], #hold-images, #hold-layout')).toHaveCount(0);
});

test('a link is prefetched, followed and left again with the right styles', async ({ page }) => {
  await open(page, '/emergency');
  const emergency = await sheets(page);
  await open(page, '/contact');
  const contact = await sheets(page);

  const link = page.locator('header a[href="/emergency"]');
  const prefetch = page.waitForResponse('/emergency.data');
  await link.hover();
  expect((await prefetch).ok()).toBe(true);
  // Firefox reports these as violations of the policy.
  expect(await page.locator('link[rel=prefetch]').count()).toBe(0);
  await link.click();
  await expect.poll(() => sheets(page)).toEqual(expect.arrayContaining(emergency));
  await page.goBack();
  await expect.poll(() => sheets(page)).toEqual(expect.arrayContaining(contact));
});

test('a page name in the wrong case hydrates as not found', async ({ page }) => {
  expect((await page.goto('/Contact')).status()).toBe(404);
  await hydrated(page);
  await expect(page.locator('#main h1')).toBeVisible();
  await expect(page.locator('#contact-form')).toHaveCount(0);
});

test('a page starts with session storage blocked', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await open(page, '/');
});

test('the headers leave the mail draft and the clipboard working', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/contact');
  const [copied, opened] = await page.evaluate(async () => {
    await navigator.clipboard.writeText('Hej');
    return [await navigator.clipboard.readText(), window.open('mailto:', '_blank') !== null];
  });
  expect([copied, opened]).toEqual(['Hej', true]);
});
