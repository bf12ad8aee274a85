import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { startServer } from '../../build/hosting/start-server';
import {
  content,
  expect,
  expectNoSidewaysScroll,
  link,
  open,
  test,
  title,
} from '../support/browser';
import { rebrandedContent, REBRANDED_SITE, testService } from '../support/content-fixture';

const COMPOUND = 'Informationssikkerhedsledelsessystemcertificeringsforløbene!';
const MARKUP = '</script><script>alert("x")</script> & \'so\' $& on';
const EXTERNAL_BADGE = 'https://badges.example/one.png';

let fixture, siteDir, server;

const build = () =>
  spawnSync('npm run build', {
    shell: true,
    encoding: 'utf8',
    env: { ...process.env, CONTENT_DIR: fixture.dir, OUT_DIR: siteDir },
  });

const builtFiles = () =>
  readdirSync(siteDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

// One build serves all of these tests.
test.describe.configure({ mode: 'serial', timeout: 180_000 });

test.beforeAll(async () => {
  test.setTimeout(180_000);
  fixture = rebrandedContent();
  siteDir = join(`${fixture.dir}-site`, 'dist');
  const logo = sharp({ create: { width: 600, height: 150, channels: 3, background: '#ccc' } });
  fixture.write('images/own-logo.png', await logo.png().toBuffer());
  fixture.write('site.yaml', { ...REBRANDED_SITE, logo: 'own-logo.png', comingSoon: true });
  fixture.write(
    'en/services/added.yaml',
    testService({ title: COMPOUND, description: MARKUP, category: content.categories[0].id }),
  );
  fixture.edit('en/pages/penetration.yaml', (page) =>
    page.certifications.items.unshift({ label: 'External', image: EXTERNAL_BADGE }),
  );

  const { status, stderr } = build();
  expect(status, stderr).toBe(0);
  server = await startServer(siteDir, 0);
});

test.afterAll(async () => {
  await server?.close();
  fixture.dispose();
  rmSync(join(siteDir, '..'), { recursive: true, force: true });
});

test('nothing of the earlier company is left', () => {
  const earlier = [
    'fyrkat',
    content.site.brand,
    content.site.emails.primary,
    content.site.phones.primary,
  ];
  for (const file of builtFiles()) {
    const text = (file + readFileSync(file, 'utf8')).toLowerCase();
    expect(
      earlier.filter((word) => text.includes(word.toLowerCase())),
      file,
    ).toEqual([]);
  }
});

test('the front page is "Coming soon", with the logo and without the sample notice', async ({
  page,
}) => {
  await open(page, `${server.url}/`);
  await expect(title(page)).toHaveText(content.pages['coming-soon'].title);
  await expect(
    page.getByRole('banner').getByRole('img', { name: REBRANDED_SITE.brand }),
  ).toHaveJSProperty('naturalWidth', 600);
  await expect(page.getByText(content.ui.footer.sampleNotice)).toHaveCount(0);
});

test('an added file is a service everywhere, and its text stays text', async ({ page }) => {
  await open(page, `${server.url}/services`);
  await expect(page.getByRole('banner').locator('a[href="/services/added"]')).toHaveCount(1);
  await expect(page.getByRole('tabpanel').getByRole('button', { name: COMPOUND })).toBeVisible();
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);

  await link(page.getByRole('main'), COMPOUND).click();
  await expect(title(page)).toHaveText(COMPOUND);
  await open(page, `${server.url}/services/added`);
  await expect(page.getByRole('main')).toContainText(MARKUP);
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', MARKUP);
  expect(
    JSON.parse(await page.locator('script[type="application/ld+json"]').first().textContent()),
  ).toMatchObject({ description: MARKUP });
  await expectNoSidewaysScroll(page);
});

test.describe('an external badge', () => {
  test.use({ expectedError: /^https:\/\/badges\.example/ });

  test('is let through by the policy', async ({ page }) => {
    await page.route(EXTERNAL_BADGE, (route) =>
      route.fulfill({ path: join(fixture.dir, 'images/own-logo.png') }),
    );
    await open(page, `${server.url}/services/penetration`);
    const badge = page.getByRole('img', { name: 'External' });
    await badge.scrollIntoViewIfNeeded();
    await expect(badge).toHaveJSProperty('naturalWidth', 600);
  });
});

test('a build that fails says why, and leaves the last site whole', () => {
  const before = builtFiles();
  fixture.write('en/services/added.yaml', testService({ icon: 'no-such-icon' }));
  const { status, stderr } = build();
  expect(status).toBe(1);
  expect(stderr).toMatch(/added\.yaml:\d+[^]*no-such-icon/);
  expect(builtFiles()).toEqual(before);
});
