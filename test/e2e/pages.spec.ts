import { parse } from 'node-html-parser';
import sharp from 'sharp';
import {
  allPaths,
  content,
  designPaths,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  link,
  open,
  PHONE,
  servicePaths,
  test,
  title,
} from '../support/browser';

const { site, ui } = content;

async function expectSound(page, path, part) {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open(page, path);
  await expect(title(page)).toHaveCount(1);
  await expectAccessible(page, part);
  await page.setViewportSize(PHONE);
  await expectAccessible(page, part);
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
}

// Many pages share a tab, which then need not compile the scripts again.
for (const [name, paths, part] of [
  ['each kind of page', [...designPaths, '/no-such-page'], 'html'],
  // Their bar and footer are those of the service's page above.
  [
    "every other service's page",
    servicePaths.filter((path) => !designPaths.includes(path)),
    'main',
  ],
]) {
  test(`${name} hydrates, is accessible and fits a phone`, async ({ page }) => {
    test.setTimeout(paths.length * 15_000);
    for (const path of paths) await test.step(path, () => expectSound(page, path, part));
  });
}

async function fetchPages(request, paths = allPaths) {
  const read = async (path) => [path, parse(await (await request.get(path)).text())];
  return new Map(await Promise.all(paths.map(read)));
}

test('no link, anchor or image is dead', async ({ request }) => {
  const pages = await fetchPages(request);
  const files = new Set();
  const dead = [];
  for (const [path, html] of pages) {
    for (const element of html.querySelectorAll('a, img, link[rel=icon]')) {
      const address = element.getAttribute('href') ?? element.getAttribute('src');
      if (/^(https|mailto|tel):./.test(address)) continue;
      const { pathname, hash } = new URL(address, `http://localhost${path}`);
      const target = pages.get(pathname);
      if (!target) files.add(pathname);
      const lacksAnchor = hash && !target?.getElementById(hash.slice(1));
      if (lacksAnchor || !/^(\/|#.)/.test(address)) dead.push(`${address} on ${path}`);
    }
  }
  for (const file of files) if ((await request.get(file)).status() !== 200) dead.push(file);
  expect(files.size).toBeGreaterThan(0);
  expect(dead).toEqual([]);
});

test('each page has its own title, description, address and social image', async ({ request }) => {
  const pages = await fetchPages(request);
  pages.delete('/main');
  const sitemap = await (await request.get('/sitemap.xml')).text();
  expect(sitemap.match(/<loc>/g)).toHaveLength(pages.size);
  const seen = new Set();
  for (const [path, html] of pages) {
    const meta = (selector) => html.querySelector(`meta[${selector}]`).getAttribute('content');
    seen.add(html.querySelector('title').text).add(meta('name=description'));
    expect(html.querySelector('link[rel=canonical]').getAttribute('href')).toBe(site.url + path);
    expect(sitemap).toContain(`<loc>${site.url}${path}</loc>`);
    const image = await request.get(meta('property="og:image"').replace(site.url, ''));
    expect(await sharp(await image.body()).metadata()).toMatchObject({
      format: 'png',
      width: 1200,
      height: 630,
    });
  }
  expect(seen.size).toBe(pages.size * 2);
});

test('pages describe themselves in JSON-LD', async ({ request }) => {
  const [service] = content.services;
  const pages = await fetchPages(request, ['/', `/services/${service.id}`, '/contact']);
  const data = (path) =>
    pages
      .get(path)
      .querySelectorAll('script[type="application/ld+json"]')
      .map(({ rawText }) => JSON.parse(rawText));

  if (!site.comingSoon)
    expect(data('/')).toMatchObject([{ '@type': 'Organization', name: site.brand }]);
  expect(data(`/services/${service.id}`)).toMatchObject([
    { '@type': 'Service', name: service.title },
    { '@type': 'BreadcrumbList' },
  ]);
  expect(data('/contact')).toMatchObject([
    {
      '@type': 'FAQPage',
      mainEntity: content.pages.contact.faq.items.map(({ question }) => ({ name: question })),
    },
  ]);
});

for (const [path, screen, wayOn] of [
  ['/no-such-page', ui.notFound.page, '/'],
  ['/services/no-such-service', ui.notFound.service, '/services'],
  ['/services/constructor', ui.notFound.service, '/services'],
  ['/services/__proto__', ui.notFound.service, '/services'],
]) {
  test(`${path} is a 404 that leads on`, async ({ page }) => {
    expect((await open(page, path)).status()).toBe(404);
    await expect(title(page)).toHaveText(screen.title);
    await expect(page).toHaveTitle(`${screen.title} | ${site.brand}`);
    await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
    await link(page.getByRole('main'), screen.action).click();
    await expect(page).toHaveURL(wayOn);
    await expect(page.locator('meta[name=robots]')).toHaveCount(0);
  });
}

test.describe('a page that throws', () => {
  test.use({ expectedError: /broken on purpose/ });

  test('shows the hotline and a way home', async ({ page }) => {
    await open(page, '/terms');
    await page.evaluate((subject) => {
      const encode = encodeURIComponent;
      window.encodeURIComponent = (text) => {
        if (text === subject) throw new Error('broken on purpose');
        return encode(text);
      };
    }, content.pages.emergency.subject);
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
