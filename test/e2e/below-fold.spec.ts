import { content, designPaths, expect, PHONE, test } from '../support/browser';

const SERVICE = designPaths.at(-1);
const LOW_HEADING = content.pages.service.process;

test.use({ viewport: PHONE });

const heading = (page) => page.getByRole('heading', { name: LOW_HEADING, exact: true });

/** Opens a page whose fonts never come, and which never tires of waiting for them. */
async function openBeforeFonts(page, path) {
  await page.route('**/*.woff2', () => {});
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (resume, ms, ...rest) => ms !== 3000 && wait(resume, ms, ...rest);
  });
  const painted = page.waitForRequest('**/*.woff2');
  await page.goto(path, { waitUntil: 'commit' });
  await painted;
}

for (const [action, act] of Object.entries({
  scrolls: (page) => page.mouse.wheel(0, 2000),
  'presses a key': (page) => page.keyboard.press('Tab'),
  taps: (page) => page.mouse.click(5, 200),
})) {
  test(`what lies below the fold waits for the fonts, until the visitor ${action}`, async ({
    page,
  }) => {
    await openBeforeFonts(page, SERVICE);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(heading(page)).toBeHidden();
    await act(page);
    await expect(heading(page)).toBeVisible();
  });
}

test('a link to a phrase below the fold finds it before the fonts come', async ({ page }) => {
  await openBeforeFonts(page, `${SERVICE}#:~:text=${encodeURIComponent(LOW_HEADING)}`);
  await expect(heading(page)).toBeInViewport();
});

test.describe('under a script blocker', () => {
  test.use({ expectedError: /Content Security Policy/ });

  test('nothing is held back', async ({ page }) => {
    await page.route(SERVICE, async (route) => {
      const response = await route.fetch();
      const headers = {
        'content-type': 'text/html',
        'content-security-policy': "script-src 'none'",
      };
      await route.fulfill({ body: await response.text(), headers });
    });
    await page.goto(SERVICE);
    await expect(heading(page)).toBeVisible();
  });
});

for (const path of ['/', '/emergency', SERVICE]) {
  test(`${path} shows the rest by itself, and nothing shifts`, async ({ page }) => {
    await page.goto(path);
    await expect(page.locator('style[media]')).toHaveCount(0);
    const shift = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    expect(shift).toBeLessThanOrEqual(0.01);
  });
}
