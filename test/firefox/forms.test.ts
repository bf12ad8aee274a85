import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { launch } from 'puppeteer-core';
import { beforeAll, expect, test } from 'vitest';
import { startServer } from '../../build/hosting/start-server';
import { findOnPath } from '../setup/find-browser';
import { getContent } from '../../src/content/.server/content';
import { buildFixture, SITE_DIR } from '../support/built-site';
import { journeysIn } from '../support/form-journeys';

const content = await getContent();
const profile = mkdtempSync(path.join(tmpdir(), 'firefox-'));
const handedOver = path.join(profile, 'mailto.txt');
let server;
let browser;

/** Gives the profile a mail app, which writes down the link that it is handed. */
function addMailApp() {
  const app = path.join(profile, 'mail-app');
  writeFileSync(app, `#!/bin/sh\nprintf %s "$1" > "${handedOver}"\n`, { mode: 0o755 });
  const USE_HELPER_APP = 2;
  const mailto = { action: USE_HELPER_APP, handlers: [{ name: 'Mail', path: app }] };
  const handlers = { defaultHandlersVersion: {}, mimeTypes: {}, schemes: { mailto } };
  writeFileSync(path.join(profile, 'handlers.json'), JSON.stringify(handlers));
}

beforeAll(async () => {
  const executablePath = findOnPath('firefox-esr', 'firefox');
  if (!executablePath)
    throw new Error('These tests need Firefox. On Debian: apt-get install firefox-esr');
  buildFixture();
  addMailApp();
  server = await startServer(SITE_DIR);
  browser = await launch({ browser: 'firefox', executablePath, userDataDir: profile });
  return async () => {
    await browser.close();
    await server.close();
    rmSync(profile, { recursive: true });
  };
});

/** A form leaves validation to the browser until its scripts have arrived. */
const hydrated = (page) => page.waitForSelector('form[novalidate]');

async function open(address) {
  const page = await browser.newPage();
  await page.goto(server.url + address);
  await hydrated(page);
  return page;
}

async function reload(page) {
  await page.reload();
  await hydrated(page);
}

const submit = (page) => page.locator('form [type=submit]').click();
const getValue = (page, selector) => page.$eval(selector, ({ value }) => value);

test.each(journeysIn(content))(
  '$path reaches the mail app, with a reload at each step, and leaves no tab',
  async ({ path: address, steps, to, subject, body }) => {
    rmSync(handedOver, { force: true });
    const page = await open(address);
    const tabs = (await browser.pages()).length;
    for (const [index, answers] of steps.entries()) {
      if (index > 0) await page.waitForSelector(`main li[aria-current]:nth-child(${index + 1})`);
      for (const [name, text] of Object.entries(answers))
        await page.type(`form [name=${name}]`, text);
      await reload(page);
      await submit(page);
    }

    await expect.poll(() => readFileSync(handedOver, 'utf8')).toMatch(/^mailto:/);
    const { pathname, searchParams } = new URL(readFileSync(handedOver, 'utf8'));
    expect([pathname, searchParams.get('subject')]).toEqual([to, subject]);
    for (const part of body) expect(searchParams.get('body')).toContain(part);
    await expect.poll(async () => (await browser.pages()).length).toBe(tabs);

    await reload(page);
    expect(await getValue(page, 'textarea[readonly]')).toBe(
      searchParams.get('body').replaceAll('\r', ''),
    );
    await page.close();
  },
);

test('one ticked service is one after a reload', async () => {
  const page = await open('/quote');
  await page.click('form [type=checkbox]');
  await reload(page);
  expect(await page.$$('form :checked')).toHaveLength(1);
  await page.close();
});

test('what Firefox refills after a reload gives way to what is stored', async () => {
  const page = await open('/contact');
  await page.type('[name=name]', 'Old');
  // As a later page of the same tab would.
  await page.evaluate(() => sessionStorage.removeItem('contact_answers'));
  await page.evaluate(() => location.reload());
  await expect.poll(() => getValue(page, 'form[novalidate] [name=name]')).toBe('');
  await page.close();
});
