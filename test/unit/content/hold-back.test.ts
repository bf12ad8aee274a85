import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readContent } from '../../../src/content/.server/read-content';
import { toMarkdownView } from '../../../src/content/.server/views/markdown-page';
import { markdownFile } from '../../support/content-fixture';
import { contentWith } from '../../support/read-fixture';

const LATER = { date: '2090-03-05' };
const EARLIER = { date: '2020-03-05' };
const ADVISORY = { 'en/insights/zebra.md': markdownFile('Zebra flaw', LATER) };

const paths = ({ pageList }) => pageList.map(({ path }) => path);

test.each([
  ['en/insights/zebra.md', '/insights/zebra'],
  ['en/roles/zebra.md', '/careers/zebra'],
])('%s is held back until midnight in Denmark, and the check says so', async (file, path) => {
  const { dir, warnings } = contentWith({ [file]: markdownFile('Zebra flaw', LATER) });
  const at = async (time) => (await readContent(dir, { now: Date.parse(time) })).contents[0];

  // The routes, feed, sitemap and search are all made from this.
  expect(JSON.stringify(await at('2090-03-04T22:59Z'))).not.toMatch(/zebra/i);
  expect(paths(await at('2090-03-04T23:00Z'))).toContain(path);
  expect(await warnings()).toContainEqual(expect.stringMatching(`^${file}:4 .* 5 March 2090`));
});

test('the list of insights waits for its first entry', async () => {
  expect(paths(await contentWith(ADVISORY).content())).not.toContain('/insights');
});

test('the development server shows it, marked as not published', async () => {
  const content = await contentWith(ADVISORY).content(true);
  expect(toMarkdownView(content, content.insights[0]).marks).toEqual([content.ui.document.draft]);
});

test('its faults are found before its day', async () => {
  const text = '[Gone](/nowhere)';
  const { faults } = contentWith({ 'en/insights/zebra.md': markdownFile('Zebra', LATER, text) });
  expect(await faults()).toEqual([expect.stringContaining('zebra.md:6 There is no page')]);
});

test('links and redirects to it wait with it', async () => {
  const site = contentWith(ADVISORY);
  const url = site.read('site.yaml').url;
  const text = `[One](/insights/zebra?a=1), [**two**](${url}/insights/zebra), [three](/contact)`;
  site.write('en/insights/old.md', markdownFile('Old', EARLIER, text));
  site.edit('en/ui.yaml', ({ footer }) =>
    footer.legalLinks.push({ label: 'News', href: '/insights/zebra' }),
  );
  site.edit('site.yaml', (settings) => {
    settings.notice = { text: 'Read this', link: '/insights/zebra' };
    settings.redirects = { '/a': '/insights/zebra', '/b': '/contact' };
  });

  const { contents, redirects } = await site.loadSite();
  const [{ insights, ui, site: settings }] = contents;
  expect(JSON.stringify([insights, ui, settings.notice])).not.toContain('zebra');
  expect(insights[0].body).toEqual([
    [
      'p',
      {},
      ['span', {}, 'One'],
      ', ',
      ['span', {}, ['strong', {}, 'two']],
      ', ',
      ['a', { href: '/contact' }, 'three'],
    ],
  ]);
  expect(redirects).toEqual([{ from: '/b', to: '/contact' }]);
  expect((await site.warnings()).filter((line) => line.includes('this link'))).toHaveLength(4);

  const later = await readContent(site.dir, { now: Date.parse('2091-01-01') });
  expect(later.contents[0].site.notice.link).toBe('/insights/zebra');
  expect(later.redirects).toHaveLength(2);
});

test('a link that its page cannot do without is a fault', async () => {
  const site = contentWith(ADVISORY);
  site.edit('en/pages/team.yaml', ({ experts }) => (experts.members[0].linkedin = '/insights'));
  expect(await site.faults()).toEqual([expect.stringMatching(/team.yaml:\d+ .*held back/)]);
});

test.each([
  ['a later day', LATER],
  ['a draft', { ...EARLIER, draft: true }],
])('the files that only %s uses are not published', async (_, fields) => {
  const create = { width: 8, height: 8, channels: 3, background: 'red' } as const;
  const text = '[A](</files/på vej.pdf#page=2>) [B](/files/both.pdf) ![A map](map.png)';
  const site = contentWith({
    'files/på vej.pdf': 'a',
    'files/both.pdf': 'b',
    'files/unlinked.pdf': 'c',
    'images/map.png': await sharp({ create }).png().toBuffer(),
    'en/insights/zebra.md': markdownFile('Zebra', fields, text),
    'en/insights/old.md': markdownFile(
      'Old',
      EARLIER,
      '[B](/files/both.pdf) [C](<https://other.test/files/på vej.pdf>)',
    ),
  });
  const published = (await site.loadSite()).assets;
  const held = [...(await site.loadSite(true)).assets.keys()].filter(
    (file) => !published.has(file),
  );

  expect(held).toEqual(['/files/på vej.pdf', expect.stringMatching(/^\/assets\//)]);
  expect(await site.warnings()).toContainEqual(expect.stringMatching(/^files\/på vej.pdf: .*held/));
});
