import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createDiskInput } from '../../../src/content/.server/read-content';
import { buildShell } from '../../../src/content/.server/views/shell';
import { visibleLogo } from '../../../src/content/rules/visible-logo';
import { contentWith } from '../../support/read-fixture';

const NAVY = '#0b2a5b';
const svg = (shapes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 40">${shapes}</svg>`;
const mark = (fill) => `<circle cx="20" cy="20" r="20" fill="${fill}"/>`;
const name = (stroke) =>
  `<path d="M50 20h140" stroke="${stroke}" stroke-width="20" stroke-dasharray="3 7"/>`;
const plate = (fill) => `<path d="M0 0h200v40H0z" fill="${fill}"/>`;

async function isReported(image, theme, field = 'logo') {
  const value = { theme, colours: {}, [field]: { src: '/logo' } };
  const site = {
    locales: [{ settings: { value, file: 'site.yaml', getLine: () => 1 }, entries: [] }],
    assets: [{ address: '/logo', bytes: image }],
  };
  return (await visibleLogo(site, createDiskInput('test/fixtures/site/images'))).length > 0;
}

test.each([
  ['navy', mark(NAVY) + name(NAVY), ['dark']],
  ['white', mark('#fff') + name('#fff'), ['light']],
  ['orange', mark('#f80') + name('#f80'), []],
  ['a navy name beside an orange mark', mark('#f80') + name(NAVY), ['dark']],
  ['white on its own navy', plate(NAVY) + name('#fff'), []],
  ['a small navy mark on its own white', plate('#fff') + mark(NAVY), []],
  ['empty', '', ['dark', 'light']],
])('a logo that is %s is reported in the themes %j', async (_, shapes, themes) => {
  const drawing = Buffer.from(svg(shapes));
  for (const image of [drawing, await sharp(drawing).webp().toBuffer()]) {
    for (const theme of ['dark', 'light'])
      expect(await isReported(image, theme), theme).toBe(themes.includes(theme));
  }
});

test('an icon is judged as a logo is', async () => {
  expect(await isReported(Buffer.from(svg(mark(NAVY))), 'dark', 'icon')).toBe(true);
});

test('an owner is told of a navy logo, and gives one for each background', async () => {
  const folder = contentWith({
    'images/navy.svg': svg(name(NAVY)),
    'images/white.svg': svg(name('#fff')),
  });
  async function set(settings) {
    folder.edit('site.yaml', (site) => Object.assign(site, settings));
    const { contents, assets, findings } = await folder.loadSite();
    const logo = String(
      Buffer.from(assets.get(buildShell(contents[0], contents).company.logo.src)),
    );
    return [logo.includes(NAVY), findings.filter(({ path }) => /^logo/.test(path?.[0]))];
  }
  expect(await set({ logo: 'navy.svg' })).toMatchObject([
    true,
    [{ severity: 'blocker', message: expect.stringContaining('"logoOnDark"') }],
  ]);
  expect(await set({ logoOnDark: 'white.svg' })).toEqual([false, []]);
  expect(await set({ theme: 'light' })).toEqual([true, []]);
});

test.each([
  ['#fff', ['invisible-client-logo']],
  [NAVY, []],
])("a client's logo in %s gives %j", async (colour, codes) => {
  const site = contentWith({ 'images/client.svg': svg(mark(colour) + name(colour)) });
  site.edit(
    'en/pages/home.yaml',
    (page) => (page.clients = { title: 'Clients', items: [{ name: 'Holm', image: 'client.svg' }] }),
  );
  const found = (await site.findings()).filter(
    ({ severity, path }) => severity === 'blocker' && path[0] === 'clients',
  );
  expect(found.map(({ code }) => code)).toEqual(codes);
});
