import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { startServer } from '../../build/hosting/start-server';
import { getLoadedSite } from '../../src/content/.server/content';
import { listFiles } from '../../src/content/.server/list-files';
import { localise } from '../../src/i18n/addresses';
import { buildFixture, SITE_DIR } from '../support/built-site';
import { journeysIn } from '../support/form-journeys';
import { launchWebKit } from './driver';

const { contents } = await getLoadedSite();
const ENTER = '\uE007';
let dir;
let server;
let browser;

const WATCH_ERRORS = `window.errors = [];
  console.error = (...parts) => errors.push(parts.join(' '));
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    addEventListener(type, (event) => errors.push(String(event.message ?? event.reason ?? event.violatedDirective)));`;

/** WebDriver cannot read the console, so each page of a copy of the site starts with a listener. */
function watchedSite() {
  const dir = mkdtempSync(join(tmpdir(), 'webkit-'));
  cpSync(SITE_DIR, dir, { recursive: true });
  writeFileSync(join(dir, 'watch.js'), WATCH_ERRORS);
  for (const name of listFiles(dir).filter((file) => file.endsWith('.html'))) {
    const html = readFileSync(join(dir, name), 'utf8');
    writeFileSync(join(dir, name), html.replace('<head>', '$&<script src="/watch.js"></script>'));
  }
  return dir;
}

beforeAll(async () => {
  buildFixture();
  dir = watchedSite();
  server = await startServer(dir);
  browser = await launchWebKit();
  return async () => {
    await browser.close();
    await server.close();
    rmSync(dir, { recursive: true });
  };
});

async function open(address) {
  await browser.goto(server.url + address);
  const isHydrated = `return Object.keys(document.querySelector('main')).some((key) => key.startsWith('__react'))`;
  await expect.poll(() => browser.run(isHydrated)).toBe(true);
}

const expectNoErrors = async () => expect(await browser.run('return errors')).toEqual([]);

test('an error in a page is seen', async () => {
  await open('/');
  await browser.run(`reportError(new Error('On purpose'))`);
  expect(await browser.run('return errors')).toHaveLength(1);
});

// Before the other tests, which would put the page's scripts in the cache.
test('"Try again" loads a page whose scripts failed to preload', async () => {
  const { ui, pages } = contents[0];
  const title = () => browser.run(`return document.querySelector('h1')?.textContent`);
  const link = `document.querySelector('header a[href="/emergency"]')`;
  await open('/terms');
  await server.close();
  await browser.run(`${link}.focus()`);
  await browser.find('link[rel=prefetch][href^="/emergency"]');
  await browser.run(`${link}.click()`);
  await expect.poll(title).toBe(ui.connection.title);

  server = await startServer(dir, Number(new URL(server.url).port));
  await browser.type('main button', ENTER);
  await expect.poll(title).toBe(pages.emergency.hero.title);
  await browser.find('header[data-hydrated]');
});

const templates = new Map(contents[0].pageList.map(({ module, path }) => [module, path]));

test.each([...templates.values()])('%s hydrates without an error', async (path) => {
  await open(path);
  await expectNoErrors();
});

// There is no mail app to hand a link to, so the links that the page clicks are written down.
const WATCH_LINKS = `window.clicked = [];
  HTMLAnchorElement.prototype.click = function () { clicked.push([this.target, this.href]); };`;

const other = contents.at(-1);

async function fillIn({ path, steps }) {
  await browser.run('sessionStorage.clear()');
  await open(localise(path, other.language));
  await browser.run(WATCH_LINKS);
  for (const [index, answers] of steps.entries()) {
    if (index > 0) {
      await browser.type('form [type=submit]', ENTER);
      await browser.find(`main li[aria-current]:nth-child(${index + 1})`);
    }
    for (const [name, text] of Object.entries(answers))
      await browser.type(`form [name=${name}]`, text);
  }
}

async function submit() {
  await browser.type('form [type=submit]', ENTER);
  await browser.find('textarea[readonly]');
  return browser.run(`return document.querySelector('textarea[readonly]').value`);
}

test.each(journeysIn(other))(
  '$path reaches its draft, by a link in the same tab',
  async (journey) => {
    await open('/');
    await fillIn(journey);
    const text = await submit();
    for (const part of journey.body) expect(text).toContain(part);
    expect(await browser.run('return clicked')).toEqual([
      ['_self', expect.stringMatching(`^mailto:${journey.to}`)],
    ]);
    await expectNoErrors();
  },
);

test('a draft is encrypted', async () => {
  await open('/');
  await fillIn(journeysIn(other)[0]);
  await browser.type('[name=encrypt]', ' ');
  expect(await submit()).toMatch(/^-----BEGIN PGP MESSAGE-----/);
  await expectNoErrors();
});
