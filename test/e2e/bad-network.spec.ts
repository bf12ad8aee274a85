import {
  button,
  content,
  expect,
  expectAccessible,
  expectArrival,
  hydrated,
  link,
  open,
  openBeforeScripts,
  PHONE,
  test,
  title,
} from '../support/browser';

const { connection, navigation, footer } = content.ui;

test.use({ viewport: PHONE, expectedError: /ERR_FAILED|Failed to fetch|Unable to preload/ });

const hotline = (scope) => scope.getByRole('link', { name: content.site.phones.primary });
const teamLink = (page) => page.getByRole('contentinfo').locator('a[href="/team"]');

/** Each spoils the network, and returns the function that mends it. */
const networks = {
  async stalled(page, files = '**') {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(files, (route) => released.then(() => route.fallback()));
    return release;
  },
  async down(page) {
    let isDown = true;
    await page.route('**', (route) => (isDown ? route.abort() : route.fallback()));
    return () => (isDown = false);
  },
};

for (const [path, moment, start, network] of [
  ['/terms', 'with scripts', open, 'stalled'],
  ['/main', 'with scripts', open, 'down'],
  ['/main', 'before scripts', openBeforeScripts, 'stalled'],
  ['/main', 'before scripts', openBeforeScripts, 'down'],
]) {
  test(`on ${path} ${moment}, "Under Attack?" shows the hotline with the network ${network}`, async ({
    page,
  }) => {
    await start(page, path);
    await networks[network](page);
    await link(page, navigation.emergency).click();
    // The page that is being left may give the number too, which does not count.
    const failure = page.getByRole('main').filter({ hasText: connection.title });
    const shown = hotline(page.getByRole('alert').or(failure));
    await expect(shown).toBeInViewport({ ratio: 1 });
    await shown.click({ trial: true });
  });
}

test('before scripts, "Under Attack?" still leads to the emergency page', async ({ page }) => {
  await openBeforeScripts(page, '/terms');
  await link(page, navigation.emergency).click();
  await expect(title(page)).toHaveText(content.pages.emergency.hero.title);
});

test('a slow navigation shows progress until it arrives', async ({ page }) => {
  await open(page, '/terms');
  const mend = await networks.stalled(page);
  await teamLink(page).click();
  await expect(page.getByRole('progressbar', { name: connection.loading })).toBeInViewport();
  mend();
  await expectArrival(page, '/team');
  await expect(page.getByRole('progressbar')).toBeHidden();
});

test('a failed navigation says so, and offers the hotline, the way back and a retry', async ({
  page,
}) => {
  await open(page, '/terms');
  const mend = await networks.down(page);
  await teamLink(page).click();
  await expect(title(page)).toHaveText(connection.title);
  await expect(title(page)).toBeFocused();
  await expect(hotline(page.getByRole('main'))).toBeInViewport({ ratio: 1 });
  await button(page, connection.retry).click();
  await expect(page.getByText(connection.stillDown)).toBeVisible();
  await expectAccessible(page, 'main');

  await button(page, connection.back).click();
  await expect(title(page)).toHaveText(content.pages.terms.hero.title);

  await teamLink(page).click();
  await expect(title(page)).toHaveText(connection.title);
  mend();
  await button(page, connection.retry).click();
  await expect(title(page)).toHaveText(content.pages.team.hero.title);
});

test('Back needs no network for a page that the tab has shown, and says so for another', async ({
  page,
}) => {
  await open(page, '/terms');
  await teamLink(page).click();
  await expectArrival(page, '/team');
  await page.reload();
  await hydrated(page);
  for (const path of ['/careers', '/contact']) {
    await page.getByRole('contentinfo').locator(`a[href="${path}"]`).click();
    await expectArrival(page, path);
  }

  await networks.down(page);
  for (const path of ['/careers', '/team']) {
    await page.goBack();
    await expectArrival(page, path);
    await expect(title(page)).toHaveText(content.pages[path.slice(1)].hero.title);
  }
  await page.goBack();
  await expect(title(page)).toHaveText(connection.title);
  await expect(hotline(page.getByRole('main'))).toBeInViewport({ ratio: 1 });
});

for (const [name, openIt] of [
  [content.search.label, (page) => page.keyboard.press('Control+k')],
  [content.consent.dialog.title, (page) => button(page, footer.preferences).click()],
]) {
  test(`"${name}" fails in its own place, and opens on a retry`, async ({ page }) => {
    await open(page, '/terms');
    const mend = await networks.down(page);
    const failure = page.getByRole('dialog', { name: connection.title });
    await openIt(page);
    await expect(hotline(failure)).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
    await expect(failure).toBeHidden();
    await expect(title(page)).toHaveText(content.pages.terms.hero.title);

    await openIt(page);
    await expect(failure).toBeVisible();
    mend();
    await button(failure, connection.retry).click();
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await expect(page).toHaveURL('/terms');
  });
}

test('a script that fails to preload is asked for again, as Safari needs', async ({ page }) => {
  await open(page, '/terms');
  await networks.down(page);
  const asked = page.waitForRequest(
    (request) => request.resourceType() === 'fetch' && request.url().endsWith('.js'),
  );
  await teamLink(page).hover();
  expect((await asked).url()).toContain('/assets/');
});

test('Back before the scripts of a reloaded page arrive shows the page before', async ({
  page,
}) => {
  await open(page, '/terms');
  await teamLink(page).click();
  await expectArrival(page, '/team');
  const mend = await networks.stalled(page, '**/*.js');
  await page.reload({ waitUntil: 'domcontentloaded' });
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL('/terms');
  mend();
  await expect(title(page)).toHaveText(content.pages.terms.hero.title);
});
