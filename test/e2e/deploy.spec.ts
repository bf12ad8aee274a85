import { expect, hydrated, open, test } from '../support/browser';

test.use({ expectedError: /Failed to (load|fetch)|Unable to preload|another version|MIME type/ });

const gone = (route) => route.fulfill({ status: 404 });

async function fromAnotherBuild(route) {
  const body = (await (await route.fetch()).text()).replace(/^\w+/, 'another');
  await route.fulfill({ body });
}

/** Opens a page, then records the documents that the tab loads and whether it shows the error screen. */
async function openTab(page, path) {
  const tab = { loads: [], errorScreens: 0 };
  await page.exposeFunction('sawErrorScreen', () => tab.errorScreens++);
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('main:not(#main)')) window.sawErrorScreen();
    }).observe(document, { childList: true, subtree: true });
  });
  await open(page, path);
  page.on('request', (request) => {
    if (request.isNavigationRequest()) tab.loads.push(new URL(request.url()).pathname);
  });
  return tab;
}

/** Changes what the open tab gets. A document loaded afterwards is of the new site, and whole. */
function deploy(page, tab, files, answer) {
  return page.route(files, (route) => (tab.loads.length > 0 ? route.continue() : answer(route)));
}

async function clickAndReload(page, locator) {
  await Promise.all([page.waitForEvent('load'), locator.click()]);
  await hydrated(page);
}

const contactLink = (page) => page.locator('header a[href="/contact"]').last();

for (const [name, files, answer] of [
  ['its chunks are gone', '/assets/**', gone],
  ['its data is gone', /\.data/, gone],
  ['its data is newer than its code', /\.data/, fromAnotherBuild],
]) {
  test(`a tab loads the next page once when ${name}`, async ({ page }) => {
    const tab = await openTab(page, '/terms');
    await deploy(page, tab, files, answer);
    await clickAndReload(page, contactLink(page));

    await expect(page).toHaveURL('/contact');
    await expect(page.locator('#contact-form')).toBeVisible();
    expect(tab).toEqual({ loads: ['/contact'], errorScreens: 0 });
  });
}

test('a tab of the current site navigates without a reload', async ({ page }) => {
  const tab = await openTab(page, '/terms');
  await contactLink(page).click();
  await expect(page.locator('#contact-form')).toBeVisible();
  expect(tab).toEqual({ loads: [], errorScreens: 0 });
});

test('a hover over a link reloads nothing', async ({ page }) => {
  const tab = await openTab(page, '/terms');
  await deploy(page, tab, '/assets/**', gone);
  await page.evaluate(() => addEventListener('vite:preloadError', () => (window.noticed = true)));
  await contactLink(page).hover();
  await page.waitForFunction(() => window.noticed);
  expect(tab).toEqual({ loads: [], errorScreens: 0 });

  await clickAndReload(page, contactLink(page));
  expect(tab.loads).toEqual(['/contact']);
});

test('a dialog that stays missing reloads once, and not again', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const tab = await openTab(page, '/terms?from=mail#main');
  await page.route('/assets/menu-drawer-*', gone);
  const menu = page.locator('header button[aria-haspopup="dialog"]:visible').last();

  await clickAndReload(page, menu);
  await expect(page).toHaveURL('/terms?from=mail#main');
  expect(tab.errorScreens).toBe(0);

  await menu.click();
  await expect(page.locator('main:not(#main) a[href^="tel:"]')).toBeVisible();
  expect(tab.loads).toEqual(['/terms']);
});

test('a tab without a network shows the hotline, which a reload would lose', async ({
  page,
  context,
}) => {
  const tab = await openTab(page, '/terms');
  await context.route('**', (route) => route.abort());
  await contactLink(page).click();
  await expect(page.locator('main:not(#main) a[href^="tel:"]')).toBeVisible();
  expect(tab.loads).toEqual([]);
});
