import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect } from '@playwright/test';
import { localise } from '../../src/i18n/addresses';
import { readContents } from './read-contents';

export { expect };

export const contents = await readContents();
export const [content] = contents;
export const addressIn = ({ language }, path) => localise(path, language);
/** One page of each template in a language. The others differ from it only in their words. */
export const templatePaths = (each) => [
  ...new Map(each.pageList.map(({ module, path }) => [module, addressIn(each, path)])).values(),
];
export const designPaths = templatePaths(content);

export const PHONE = { width: 360, height: 640 };

const NECESSARY_ONLY = '{"necessary":true,"functional":false,"analytics":false,"marketing":false}';

/** Every test fails on a console error, which a policy violation is too, and on a foreign request. */
export const test = base.extend({
  /** False for a first visit, on which the consent banner appears. */
  hasChosen: [true, { option: true }],
  expectedError: [undefined, { option: true }],

  context: async ({ context, hasChosen, expectedError }, run) => {
    const faults = [];
    const report = (message) => expectedError?.test(message) || faults.push(message);
    context.on('weberror', (error) => report(String(error.error())));
    context.on('console', (message) => {
      const isOwnStatus =
        /status of 404/.test(message.text()) && message.location().url === message.page()?.url();
      if (message.type() === 'error' && !isOwnStatus) report(message.text());
    });
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      const isForeign = protocol.startsWith('http') && hostname !== 'localhost';
      // An editor may name an external image, and nothing else.
      if (isForeign && !JSON.stringify(content).includes(`"src":"${request.url()}"`))
        report(request.url());
    });
    if (hasChosen) {
      await context.addInitScript((choice) => {
        if (location.protocol === 'http:') localStorage.setItem('user_site_preferences', choice);
      }, NECESSARY_ONLY);
    }
    await run(context);
    await context.setOffline(false);
    expect(faults).toEqual([]);
  },
});

/** React marks the elements that it has taken over. The bar and a carousel say when they work. */
export async function hydrated(page) {
  await page.waitForFunction(() => {
    const isReacts = Object.keys(document.querySelector('main') ?? {}).some((key) =>
      key.startsWith('__react'),
    );
    const waiting =
      'header:has([name=menu]):not([data-hydrated]), [role=region][aria-roledescription]:not([data-ready])';
    return isReacts && !document.querySelector(waiting);
  });
}

export async function open(page, path) {
  const response = await page.goto(path);
  await hydrated(page);
  return response;
}

/** Spares a first visit the banner's delay. Install the page's clock before opening it. */
export async function showBanner(page) {
  await page.clock.fastForward(1500);
  await button(page, content.consent.banner.acceptAll).waitFor();
}

export async function openWithBanner(page, path) {
  await page.clock.install();
  await open(page, path);
  await showBanner(page);
}

/** The address changes before React has drawn the page, and a click would hit the old one. */
export async function expectArrival(page, path) {
  await expect(page).toHaveURL(path);
  await expect(
    page.locator(`link[rel=canonical][href="${content.site.url}${path}"]`),
  ).toBeAttached();
}

/** Scrolls to an element, and expects it at the same height after a reload. */
export async function expectReloadToKeep(page, target) {
  await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { y } = await target.boundingBox();
  await page.reload();
  await hydrated(page);
  await expect.poll(async () => Math.abs((await target.boundingBox()).y - y)).toBeLessThan(5);
}

/** Opens a page whose scripts arrive only when the returned function is called. */
export async function openBeforeScripts(page, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  return async () => {
    release();
    await hydrated(page);
  };
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Runs every rule of axe, WCAG 2.2's among them, on the page or on the part that a selector names. */
export async function expectAccessible(page, part = 'html') {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const faults = await page.evaluate(async (selector) => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const { violations } = await window.axe.run(selector, {
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true }, 'label-content-name-mismatch': { enabled: true } },
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, part);
  expect(faults).toEqual([]);
}

/** Sections clip what overflows, so words that would need sideways scrolling are looked for too. */
export async function expectNoSidewaysScroll(page) {
  const tooWide = await page.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const cutOff = [...document.querySelectorAll('h1, h2, h3, p, li, a, button, input')]
      // What a closed menu holds still has a box.
      .filter((element) => element.checkVisibility())
      .filter((element) => !element.closest('[role=group][aria-roledescription]'))
      .filter((element) => element.getBoundingClientRect().right > clientWidth + 1);
    return [
      ...(scrollWidth > clientWidth ? ['the page'] : []),
      ...cutOff.map(({ outerHTML }) => outerHTML.slice(0, 120)),
    ];
  });
  expect(tooWide, page.url()).toEqual([]);
}

/** Records the links that the page opens, as `{ to, subject, body }`, in place of a mail client. */
export async function watchDrafts(page) {
  await page.addInitScript(() => {
    window.opened = [];
    window.open = (href) =>
      window.opened.push({ href, byUser: navigator.userActivation.isActive }) && {};
  });
  return async () =>
    (await page.evaluate(() => window.opened)).map(({ href, byUser }) => {
      expect(byUser).toBe(true);
      const [address, query] = href.replace(/^mailto:/, '').split('?');
      const headers = query.split('&').map((header) => header.split('=').map(decodeURIComponent));
      return { to: decodeURIComponent(address), ...Object.fromEntries(headers) };
    });
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
/** The control of a menu or category in the bar. Playwright gives a `<summary>` no role. */
export const toggle = (page, name) =>
  page
    .getByRole('banner')
    .locator('summary')
    .filter({
      has: page.getByText(name, { exact: true }).or(page.getByRole('img', { name, exact: true })),
      visible: true,
    });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const field = (scope, name) => scope.getByRole('textbox', { name, exact: true });
export const title = (page) => page.getByRole('heading', { level: 1 });
