import { expect, expectArrival, hydrated, open, test } from '../support/browser';

const picture = (page) => page.screenshot({ fullPage: true, animations: 'disabled' });
const sheets = (page) => page.evaluate(() => [...document.styleSheets].map(({ href }) => href));

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a page looks the same with its inline styles as with their files', async ({ page }) => {
    const path = '/contact';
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
});

test('a link is prefetched, followed and left again with the right styles', async ({ page }) => {
  async function look() {
    return page.locator('main *').evaluateAll((elements) =>
      elements.map((element) => {
        const { color, background, border, font } = getComputedStyle(element);
        return [color, background, border, font, element.offsetWidth, element.offsetHeight].join();
      }),
    );
  }
  const fetched = [];
  page.on('request', (request) => request.resourceType() === 'stylesheet' && fetched.push(request));
  await open(page, '/services');
  expect(fetched, 'a page carries its own styles').toEqual([]);
  await open(page, '/emergency');
  const emergency = await look();
  await open(page, '/contact');
  const contact = await look();

  const link = page.locator('header a[href="/emergency"]');
  const prefetch = page.waitForResponse(/\/assets\/route-.+\.js/);
  const data = page.waitForRequest(/emergency\.data/);
  await link.hover();
  await data;
  expect((await prefetch).ok()).toBe(true);
  await link.click();
  await expectArrival(page, '/emergency');
  await expect.poll(look).toEqual(emergency);
  await page.goBack();
  await expectArrival(page, '/contact');
  await expect.poll(look).toEqual(contact);
});

for (const [typed, real] of [
  ['/Contact?service=none#faq', '/contact?service=none#faq'],
  ['/terms//', '/terms'],
  ['/SERVICES/', '/services'],
]) {
  test(`${typed} is sent on to ${real}`, async ({ page }) => {
    await page.goto(typed, { waitUntil: 'commit' });
    await expect(page).toHaveURL(real);
    await hydrated(page);
    await expect(page.locator('link[rel=canonical]')).toBeAttached();
  });
}

test.describe('the policy', () => {
  test.use({ expectedError: /TrustedHTML/ });

  test('keeps text from becoming markup', async ({ page }) => {
    await open(page, '/terms');
    await expect(
      page.getByRole('main').evaluate((main) => (main.innerHTML = '<b>Markup</b>')),
    ).rejects.toThrow('TrustedHTML');
  });
});
