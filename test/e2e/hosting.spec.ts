import { expect, expectArrival, hydrated, open, openBeforeScripts, test } from '../support/browser';

const PAGES = ['/', '/services', '/contact', '/emergency'];

const picture = (page) => page.screenshot({ fullPage: true, animations: 'disabled' });
const sheets = (page) => page.evaluate(() => [...document.styleSheets].map(({ href }) => href));

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  for (const path of PAGES) {
    test(`${path} looks the same with its inline styles as with their files`, async ({ page }) => {
      await page.goto(path, { waitUntil: 'networkidle' });
      const inline = await picture(page);

      await page.route(path, async (route) => {
        const body = (await (await route.fetch()).text())
          .replace(/<style data-first-paint>.*?<\/style>/s, '')
          .replace(/(<link rel="stylesheet"[^>]*) disabled/g, '$1');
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

const loadedFonts = (page) =>
  page.evaluate(() =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );

test('the app does not wait for its fonts, which take effect when they come', async ({ page }) => {
  // Unanswered, the requests hang until the route is removed.
  await page.route('**/*.woff2', () => {});
  await page.goto('/contact', { waitUntil: 'commit' });
  await hydrated(page);
  expect(await loadedFonts(page)).not.toContain('Geist Mono');

  await page.unrouteAll();
  await expect
    .poll(() => loadedFonts(page))
    .toEqual(expect.arrayContaining(['Schibsted Grotesk', 'Geist Mono']));
  await expect(page.locator('style[media]')).toHaveCount(0);
});

test('a page fetches none of the stylesheets that it carries', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => request.resourceType() === 'stylesheet' && fetched.push(request));
  await open(page, '/services');
  expect(fetched).toEqual([]);
});

test('hydrating leaves the ids alone', async ({ page }) => {
  const ids = () => page.locator('main [id]').evaluateAll((all) => all.map(({ id }) => id));
  const start = await openBeforeScripts(page, '/services');
  const prerendered = await ids();
  expect(prerendered).toContainEqual(expect.stringMatching(/^mantine-/));
  await start();
  expect(await ids()).toEqual(prerendered);
});

test('a link is prefetched, followed and left again with the right styles', async ({ page }) => {
  async function look() {
    await expect(page.locator('#hold-layout')).toHaveCount(0);
    return page.locator('main *').evaluateAll((elements) =>
      elements.map((element) => {
        const { color, background, border, font } = getComputedStyle(element);
        return [color, background, border, font, element.offsetWidth, element.offsetHeight].join();
      }),
    );
  }
  await open(page, '/emergency');
  const emergency = await look();
  await open(page, '/contact');
  const contact = await look();

  const link = page.locator('header a[href="/emergency"]');
  const prefetch = page.waitForResponse('/emergency.data');
  await link.hover();
  expect((await prefetch).ok()).toBe(true);
  // Firefox reports these as violations of the policy.
  expect(await page.locator('link[rel=prefetch]').count()).toBe(0);
  await link.click();
  await expectArrival(page, '/emergency');
  await expect.poll(look).toEqual(emergency);
  await page.goBack();
  await expectArrival(page, '/contact');
  await expect.poll(look).toEqual(contact);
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
