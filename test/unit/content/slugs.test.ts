import { expect, test } from 'vitest';
import { buildSecurityTxt } from '../../../build/discovery/security-txt';
import { buildAtomFeed } from '../../../src/content/.server/views/feed';
import { buildHead } from '../../../src/content/.server/views/head';
import { buildSearchData } from '../../../src/content/.server/views/search-data';
import { buildShell } from '../../../src/content/.server/views/shell';
import { findSimilarPage } from '../../../src/pages/not-found/similar-page';
import { buildRoutes } from '../../../src/routes';
import { markdownFile } from '../../support/content-fixture';
import { contentWith, smallSiteWith } from '../../support/read-fixture';

const SITE = 'https://fyrkat.example';
const setSlug = (site, file, slug) => site.edit(file, (page) => (page.slug = slug));
const setRedirects = (site, redirects) =>
  site.edit('site.yaml', (settings) => (settings.redirects = redirects));
const listLinks = ({ documents }, id) =>
  JSON.stringify(documents.find((page) => page.id === id).body).match(
    /(?<=\["a",\{"href":")[^"]+/g,
  );
const linksTo = (...hrefs) =>
  markdownFile('Links', {}, hrefs.map((href) => `[Words](${href})`).join(' '));

test('a link by id or by slug leads straight to the address, with its query and anchor', async () => {
  const site = contentWith({
    'da/pages/links.md': linksTo(
      '/services/web-app?a=1',
      '/services#web-app',
      '/contact?service=web-app',
      '/insights/active-directory-checks',
      '/akut-hjaelp#incident-notes',
      '/ydelser/penetration',
    ),
  });
  expect(listLinks((await site.loadSite()).contents[1], 'links')).toEqual([
    '/ydelser/test-af-webapplikationer?a=1',
    '/ydelser#web-app',
    '/contact?service=web-app',
    '/viden/seks-tjek-af-active-directory',
    '/akut-hjaelp#incident-notes',
    '/ydelser/penetrationstest',
  ]);
});

test('every address made from an id redirects, and no other', async () => {
  const { redirects } = await contentWith().loadSite();
  const moved = Object.fromEntries(redirects.map(({ from, to }) => [from, to]));
  expect(moved).toMatchObject({
    '/da/emergency': '/da/akut-hjaelp',
    '/da/services/mdr': '/da/ydelser/mdr',
    '/da/services/penetration': '/da/ydelser/penetrationstest',
    '/da/ydelser/penetration': '/da/ydelser/penetrationstest',
    '/da/careers/penetration-tester': '/da/careers/penetrationstester',
  });
  expect(redirects.filter(({ from, to }) => !from.startsWith('/da/') || to in moved)).toEqual([]);
});

test("the owner's redirects lead past an id's address, and give way to a new slug", async () => {
  const site = smallSiteWith();
  setSlug(site, 'en/pages/contact.yaml', 'write');
  setRedirects(site, { '/old': '/contact?a=1#faq', '/write': '/contact', '/contact': '/write' });
  expect((await site.loadSite()).redirects).toMatchObject([
    { from: '/old', to: '/write?a=1#faq' },
    { from: '/contact', to: '/write' },
  ]);

  setRedirects(site, { '/contact': '/team' });
  expect(await site.warnings()).toContainEqual(
    expect.stringContaining('an address of the page /write'),
  );
});

test('a held page gives away neither its slug nor its id', async () => {
  const site = smallSiteWith({
    'en/pages/merger.md': markdownFile('Merger', { slug: 'big-news', draft: true }),
    'en/pages/links.md': linksTo('/merger', '/big-news', `${SITE}/big-news/`, `${SITE}/merger`),
  });
  setRedirects(site, { '/old': '/big-news' });
  const { contents, redirects } = await site.loadSite();
  expect(listLinks(contents[0], 'links')).toBeNull();
  expect(redirects).toEqual([]);
  expect(contents[0].language.slugs).toEqual({});
});

test.each([
  [
    'another slug',
    { 'en/pages/b.md': markdownFile('B', { slug: 'same' }) },
    [
      'en/pages/a.md:4 The address /same is taken by data/en/pages/b.md:4. Write another slug.',
      'en/pages/b.md:4 The address /same is taken by data/en/pages/a.md:4. Write another slug.',
    ],
  ],
  [
    'the id of a page that has moved',
    { 'en/pages/same.md': markdownFile('B', { slug: 'other' }) },
    [
      'en/pages/a.md:4 The address /same is taken by data/en/pages/same.md:1. Write another slug.',
      'en/pages/same.md:1 The address /same is taken by data/en/pages/a.md:4. Rename this file.',
    ],
  ],
  [
    "the site's own folder",
    { 'en/pages/a.md': markdownFile('A', { slug: 'files' }) },
    ['en/pages/a.md:4 The address /files is taken by the site itself. Write another slug.'],
  ],
])('a slug that equals %s is a fault', async (_, files, faults) => {
  const site = smallSiteWith({ 'en/pages/a.md': markdownFile('A', { slug: 'same' }), ...files });
  expect(await site.faults()).toEqual(faults);
});

test.each(['rådgivning', '/kontakt', 'a/b', 'Kontakt'])('%s is no slug', async (slug) => {
  const site = smallSiteWith({ 'en/pages/a.md': markdownFile('A', { slug }) });
  expect(await site.faults()).toEqual([
    expect.stringMatching(/^en\/pages\/a.md:4 Use only a to z/),
  ]);
});

test('what every page loads does not grow with articles that have slugs', async () => {
  const site = contentWith();
  async function readCommonData() {
    const { contents } = await site.loadSite();
    return [buildRoutes(contents), contents.map((content) => buildShell(content, contents))];
  }
  const before = await readCommonData();
  site.write('da/insights/new.md', markdownFile('Ny', { slug: 'ny', date: '2025-01-01' }));
  expect(await readCommonData()).toEqual(before);
});

test('the head, the feed and security.txt name the address, and a feed entry keeps its id', async () => {
  const site = contentWith();
  setSlug(site, 'en/pages/security.yaml', 'disclosure');
  const { contents } = await site.loadSite();
  const [english, danish] = contents;
  const page = danish.pageList.find(({ path }) => path === '/emergency');
  expect(buildHead(danish, page, contents)).toMatchObject({
    url: `${SITE}/da/akut-hjaelp`,
    versions: [{ url: `${SITE}/emergency` }, { url: `${SITE}/da/akut-hjaelp` }],
  });
  const feed = buildAtomFeed(danish);
  expect(feed).toContain(`<id>${SITE}/da/insights/active-directory-checks</id>`);
  expect(feed).toContain(`<link href="${SITE}/da/viden/seks-tjek-af-active-directory"/>`);
  expect(buildSecurityTxt(english, new Date())).toContain(`Policy: ${SITE}/disclosure\n`);
});

test.each([
  ['/viden/seks-tjek-af-active-directry', '/viden/seks-tjek-af-active-directory'],
  ['/ydelser/penetrationstester', '/ydelser/penetrationstest'],
  ['/emergancy', '/akut-hjaelp'],
])('the Danish 404 page takes %s for %s', async (typed, href) => {
  const { contents } = await contentWith().loadSite();
  expect(await findSimilarPage(typed, buildSearchData(contents[1]))).toMatchObject({ href });
});
