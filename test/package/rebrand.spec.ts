import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { startServer } from '../../build/hosting/start-server';
import { filterBySeverity } from '../../src/content/findings';
import { readContent } from '../../src/content/.server/read-content';
import { toPaletteCss } from '../../src/theme/palette-styles';
import { buildPalette } from '../../src/theme/palette';
import {
  addressIn,
  button,
  content as sample,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  link,
  open,
  openBeforeScripts,
  PHONE,
  templatePaths,
  test,
  title,
} from '../support/browser';
import { confirmPromises, testService } from '../support/content-fixture';
import { secondCompany, SERVICES, SITE } from '../support/second-company';
import { buildWithPackage } from './owner';

const COMPOUND = 'Informationssikkerhedsledelsessystemcertificeringsforløbene!';
const MARKUP = '</script><script>alert("x")</script> & \'so\' $& on';
const EXTERNAL_BADGE = 'https://badges.test/one.png';

let fixture, siteDir, server, reading, content;

const builtFiles = () =>
  readdirSync(siteDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

async function getPixel(file, left, top) {
  const pixel = sharp(join(siteDir, file)).extract({ left, top, width: 1, height: 1 });
  return (await pixel.removeAlpha().raw().toBuffer()).toString('hex');
}

// One build serves all of these tests.
test.describe.configure({ mode: 'serial', timeout: 180_000 });

test.beforeAll(async () => {
  test.setTimeout(180_000);
  fixture = secondCompany();
  await confirmPromises(fixture);
  siteDir = join(`${fixture.dir}-site`, 'dist');
  fixture.write(
    'da/services/added.yaml',
    testService({ title: COMPOUND, description: MARKUP, category: 'managed' }),
  );
  fixture.edit('da/pages/home.yaml', (home) => {
    const items = [{ label: 'External', image: EXTERNAL_BADGE }, { label: 'OSCP' }];
    home.certifications = { eyebrow: 'Teamet', title: 'Certificeringer', items };
  });

  const { exitCode, stderr } = await buildWithPackage(fixture.dir, siteDir);
  expect(exitCode, stderr).toBe(0);
  server = await startServer(siteDir, 0);
  reading = await readContent(fixture.dir);
  [content] = reading.contents;
});

test.afterAll(async () => {
  await server?.close();
  fixture.dispose();
  rmSync(join(siteDir, '..'), { recursive: true, force: true });
});

test.use({ expectedError: /^https:\/\/badges\.test/ });

test.beforeEach(({ context }) =>
  context.route(EXTERNAL_BADGE, (route) =>
    route.fulfill({ path: join(siteDir, 'apple-touch-icon.png') }),
  ),
);

test('it is ready to publish', () => {
  expect(filterBySeverity(reading.findings, 'blocker', 'sample')).toEqual([]);
});

test('nothing of the earlier company is left', () => {
  const { brand, emails, phones } = sample.site;
  // White and the reds of an error are every firm's.
  const colours = Object.values(buildPalette(sample.site))
    .flatMap((surface) => Object.values({ ...surface, error: '' }))
    .filter((colour) => /^#(?!ffffff)/.test(colour));
  // The outline of a longhouse, and how the ring's path starts.
  const drawings = ['fortress.svg', 'M-38-6Q0-15', 'M12.8 2.4A13'];
  const earlier = [...['fyrkat', brand, emails.primary, phones.primary, ...drawings], ...colours];
  for (const file of builtFiles()) {
    const text = (file + readFileSync(file, 'utf8')).toLowerCase();
    expect(
      earlier.filter((word) => text.includes(word.toLowerCase())),
      file,
    ).toEqual([]);
  }
  expect(readdirSync(join(siteDir, 'static'))).toEqual(['social']);
});

test('the hotline has its hours, and nothing says that it is always open', async ({ page }) => {
  for (const file of builtFiles().filter((name) => /\.(html|data|json|vcf|xml|txt)$/.test(name))) {
    expect(
      readFileSync(file, 'utf8').match(/.{0,40}(24\/7|døgnet rundt|døgnåben)/i)?.[0],
      file,
    ).toBeUndefined();
  }
  for (const path of ['/emergency', '/services/incident']) {
    await open(page, server.url + path);
    await expect(page.getByRole('main')).toContainText(SITE.hotline.hours);
    await expect(page.getByRole('main')).toContainText(SITE.hotline.otherwise);
  }
});

test('each kind of page is accessible, fits a phone, and links to nothing deleted', async ({
  page,
  request,
}) => {
  await page.setViewportSize(PHONE);
  const links = new Set();
  for (const path of templatePaths(content)) {
    await open(page, server.url + path);
    await expect(page.locator('html')).toHaveAttribute('lang', 'da');
    await expect(page.locator('circle[pathLength]'), 'the ring').toHaveCount(0);
    await expect(page.locator('body')).not.toContainText(/awareness|undefined/i);
    await expect(page.getByText(content.ui.footer.sampleNotice)).toHaveCount(0);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    const hrefs = await page.$$eval('a[href^="/"]', (all) => all.map(({ pathname }) => pathname));
    hrefs.forEach((href) => links.add(href));
  }
  for (const href of links) expect((await request.get(server.url + href)).status(), href).toBe(200);
});

test('the sitemap, the search and the contact form have only what it sells', async ({ page }) => {
  for (const file of ['sitemap.xml', 'search-index.json']) {
    const text = readFileSync(join(siteDir, file), 'utf8');
    const paths = text.match(/\/(services|ydelser)\/[\w-]+/g);
    expect(new Set(paths.map((path) => addressIn(content, path)))).toEqual(
      new Set([...SERVICES, 'added'].map((id) => addressIn(content, `/services/${id}`))),
    );
    expect(text).not.toMatch(/\/(team|careers|nis2|quote|insights)\b|#faq/);
  }
  await open(page, `${server.url}/contact`);
  const { general, offensive, incident } = content.pages.contact.form.options;
  await expect(page.getByRole('option')).toHaveText([general, offensive, incident]);
});

test('it is light, and its colour, logo and icon are its own', async ({ page }) => {
  const [white, brand] = ['rgb(255, 255, 255)', 'rgb(11, 107, 58)'];
  await open(page, `${server.url}/services`);
  // The bar and the footer stand on the body.
  for (const part of ['body', 'main > section']) {
    await expect(page.locator(part).first()).toHaveCSS('background-color', white);
  }
  await expect(page.locator('meta[name=theme-color]')).toHaveAttribute('content', '#ffffff');
  const action = link(page.getByRole('main'), content.pages.services.hero.actions[0].label);
  await action.focus();
  await expect(action).toHaveCSS('background-color', brand);
  await expect(action).toHaveCSS('outline-color', brand);
  await expect(page.getByRole('banner').getByRole('img')).toHaveAttribute(
    'src',
    content.site.logo.src,
  );
  expect(await getPixel('apple-touch-icon.png', 0, 0)).toBe('3ddc97');
  expect(await getPixel('static/social/services.png', 600, 10)).toBe('ffffff');
  expect(await getPixel('static/social/services.png', 0, 10)).toBe('0b6b3a');
});

test('its text is in its own typeface, and the standard one is not published', async ({ page }) => {
  await open(page, `${server.url}/contact`);
  await expect(title(page)).toHaveCSS('font-family', /^own-text,/);
  const listLoaded = () =>
    [...document.fonts].flatMap(({ family, weight, status }) =>
      family === 'own-text' && status === 'loaded' ? parseInt(weight) : [],
    );
  await expect.poll(() => page.evaluate(listLoaded)).toEqual([400, 700]);
  expect(builtFiles().filter((file) => /schibsted|almindelig|fed\.woff2/.test(file))).toEqual([]);
});

test('a picture heads only the page that it was given for', async ({ page }) => {
  const home = content.site.artwork.fortress.src;
  const own = content.pages.security.hero.image.src;
  const pictures = {
    '/': [home],
    '/security': [own],
    '/services/consultancy': [own],
    '/terms': [],
  };
  for (const [path, expected] of Object.entries(pictures)) {
    await open(page, server.url + path);
    const hero = await page.locator('main > section').first().innerHTML();
    expect(hero.match(/\/assets\/images\/[\w.]+/g) ?? [], path).toEqual(expected);
  }
  expect(await getPixel('static/social/terms.png', 940, 200)).toBe('bfe0ea');
  expect(await getPixel('static/social/security.png', 940, 200)).toBe('f0d9b5');
});

// The palette is one style element, so other settings need no other build.
test('a form is accessible in both themes, with a dark, a bright or a grey brand', async ({
  page,
}) => {
  await open(page, `${server.url}/contact`);
  for (const theme of ['dark', 'light']) {
    for (const brand of ['#0b2a5b', '#ffd400', '#808080']) {
      const palette = buildPalette({ theme, colours: { brand } });
      await page
        .locator('style[media=screen]')
        .evaluate((style, css) => (style.textContent = css), toPaletteCss(palette));
      await expectAccessible(page);
    }
  }
});

test('an added file is a service everywhere, and its text stays text', async ({ page }) => {
  await open(page, `${server.url}/services`);
  // In the wide screen's menu and in the phone's.
  await expect(page.getByRole('banner').locator('a[href="/ydelser/added"]')).toHaveCount(2);
  await expect(page.getByRole('heading', { name: COMPOUND })).toBeVisible();
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);

  await page.getByRole('main').getByRole('link', { name: COMPOUND }).click();
  await expect(title(page)).toHaveText(COMPOUND);
  await open(page, `${server.url}/services/added`);
  await expect(page.getByRole('main')).toContainText(MARKUP);
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', MARKUP);
  expect(
    JSON.parse(await page.locator('script[type="application/ld+json"]').first().textContent()),
  ).toMatchObject({ description: MARKUP });
  await expectNoSidewaysScroll(page);
});

test('an external badge is let through by the policy', async ({ page }) => {
  await open(page, `${server.url}/`);
  const badge = page.getByRole('img', { name: 'External' });
  await badge.scrollIntoViewIfNeeded();
  await expect(badge).toHaveJSProperty('naturalWidth', 180);
});

test.describe('the notice', () => {
  test.use({ viewport: PHONE });
  const notice = (page) => page.getByRole('region', { name: content.ui.notice.label });

  /** Whether it shows, which must be settled without the site's scripts and not change with them. */
  async function showsAt(page, path) {
    const letScriptsIn = await openBeforeScripts(page, server.url + path);
    const before = [await notice(page).isVisible(), (await title(page).boundingBox()).y];
    await letScriptsIn();
    expect([await notice(page).isVisible(), (await title(page).boundingBox()).y]).toEqual(before);
    return before[0];
  }

  test('leads to its page, and stays dismissed for the tab alone', async ({ page, context }) => {
    expect(await showsAt(page, '/services')).toBe(true);
    await link(notice(page), SITE.notice.text).click();
    await expect(title(page)).toHaveText(content.pages.contact.hero.title);
    await button(notice(page), content.ui.notice.dismiss).press('Enter');
    await expect(notice(page)).toBeHidden();
    await expect(page.getByRole('main')).toBeFocused();
    expect(await showsAt(page, '/terms')).toBe(false);
    expect(await showsAt(await context.newPage(), '/terms')).toBe(true);
  });

  test('can be dismissed before the scripts arrive, with storage blocked', async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'sessionStorage', {
        get() {
          throw new DOMException('Blocked');
        },
      }),
    );
    const letScriptsIn = await openBeforeScripts(page, `${server.url}/terms`);
    await button(notice(page), content.ui.notice.dismiss).click();
    await letScriptsIn();
    await expect(notice(page)).toBeHidden();
  });

  test('ends by itself, at midnight in Denmark', async ({ page }) => {
    await page.clock.setFixedTime(`${SITE.notice.lastDay}T23:59:00+02:00`);
    expect(await showsAt(page, '/services')).toBe(true);
    await page.clock.setFixedTime(`${SITE.notice.lastDay}T22:00:00Z`);
    expect(await showsAt(page, '/terms')).toBe(false);
  });

  test('stands under the hotline', async ({ page }) => {
    await open(page, `${server.url}/emergency`);
    const hotline = page.getByRole('main').getByRole('link', { name: SITE.phones.primary }).first();
    await expect(hotline).toBeInViewport({ ratio: 1 });
    expect((await notice(page).boundingBox()).y).toBeGreaterThan((await hotline.boundingBox()).y);
  });
});

test('a build that fails says why, and leaves the last site whole', async () => {
  const before = builtFiles();
  fixture.write('da/services/added.yaml', testService({ icon: 'no-such-icon' }));
  const { exitCode, stderr } = await buildWithPackage(fixture.dir, siteDir);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/^The content has 1 fault[^]*added\.yaml:\d+.*\n.*no-such-icon.*\s*$/);
  expect(builtFiles()).toEqual(before);
});
