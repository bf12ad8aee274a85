import { expect, test } from 'vitest';
import { toMarkdownView } from '../../../src/content/.server/views/markdown-page';
import { markdownFile, pdf } from '../../support/content-fixture';
import { contentWith, smallSiteWith, readCached } from '../../support/read-fixture';

const LATER = { date: '2090-03-05' };
const EARLIER = { date: '2020-03-05' };
const ADVISORY = { 'en/insights/zebra.md': markdownFile('Zebra flaw', LATER) };

const paths = ({ pageList }) => pageList.map(({ path }) => path);

test.each([
  ['en/insights/zebra.md', '/insights/zebra'],
  ['en/roles/zebra.md', '/careers/zebra'],
])('%s is held back until midnight in Denmark, and the check says so', async (file, path) => {
  const { dir, warnings } = smallSiteWith({ [file]: markdownFile('Zebra flaw', LATER) });
  const at = async (time) => (await readCached(dir, { now: Date.parse(time) })).contents[0];

  // The routes, feed, sitemap and search are all made from this.
  expect(JSON.stringify(await at('2090-03-04T22:59Z'))).not.toMatch(/zebra/i);
  expect(paths(await at('2090-03-04T23:00Z'))).toContain(path);
  expect(await warnings()).toContainEqual(expect.stringMatching(`^${file}:4 .* 5 March 2090`));
});

test('the list of insights waits for its first entry', async () => {
  expect(paths(await smallSiteWith(ADVISORY).content())).not.toContain('/insights');
});

test('the development server shows it, marked as not published', async () => {
  const content = await smallSiteWith(ADVISORY).content(true);
  expect(toMarkdownView(content, content.insights[0]).marks).toEqual([content.ui.document.draft]);
});

test('its faults are found before its day', async () => {
  const text = '[Gone](/nowhere)';
  const { faults } = smallSiteWith({ 'en/insights/zebra.md': markdownFile('Zebra', LATER, text) });
  expect(await faults()).toEqual([expect.stringContaining('zebra.md:6 There is no page')]);
});

test('links and redirects to it wait with it', async () => {
  const site = smallSiteWith(ADVISORY);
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

  const later = await readCached(site.dir, { now: Date.parse('2091-01-01') });
  expect(later.contents[0].site.notice.link).toBe('/insights/zebra');
  expect(later.redirects).toHaveLength(2);
});

const listDownloads = ({ assets }) =>
  [...assets.keys()].filter((file) => file.endsWith('.pdf')).sort();

test('a download is published only when something live names it, and the check names the rest', async () => {
  const names = [
    'linked',
    'whole',
    'Rapport (endelig)',
    'listed',
    'redirected',
    'booked',
    'unlinked',
  ];
  const text =
    '[A](/files/linked.pdf#page=2) [B]({url}/files/whole.pdf) [C](/files/Rapport (endelig).pdf) [D](https://other.test/files/unlinked.pdf)';
  const site = smallSiteWith({
    ...Object.fromEntries(names.map((name) => [`files/${name}.pdf`, pdf()])),
    'en/pages/a.md': markdownFile('A', {}, text),
  });
  site.edit('site.yaml', (settings) => {
    settings.downloads = ['listed.pdf'];
    settings.redirects = { '/old.pdf': '/files/redirected.pdf' };
    settings.booking = `${settings.url}/files/booked.pdf`;
  });
  expect(listDownloads(await site.loadSite())).toEqual(
    names
      .slice(0, -1)
      .map((name) => `/files/${name}.pdf`)
      .sort(),
  );
  expect((await site.warnings()).filter((line) => line.startsWith('files/'))).toEqual([
    expect.stringMatching(/^files\/unlinked.pdf: This file is not published.*downloads/),
  ]);
});

test.each([
  [{ draft: true }, {}, []],
  [{ draft: true }, { draft: false }, ['da']],
  [{}, { draft: true }, ['en']],
  [LATER, {}, []],
  [{ ...LATER, draft: true }, { draft: false }, []],
  [{ date: 'soon', draft: true }, { draft: false }, []],
  [{}, LATER, ['en']],
])(
  'with %j in the first language and %j in the second, it is live in %j',
  async (first, second, codes) => {
    const site = contentWith({
      'en/insights/zebra.md': markdownFile('Zebra', { ...EARLIER, ...first }),
      'da/insights/zebra.md': markdownFile('Zebra', { ...EARLIER, ...second }),
    });
    const { contents, findings } = await site.loadSite();
    const live = contents.filter((content) => paths(content).includes('/insights/zebra'));
    expect(live.map(({ language }) => language.code)).toEqual(codes);
    expect(findings.some(({ code }) => code === 'dates-differ')).toBe(
      [first, second].some(({ date }) => date === LATER.date),
    );
  },
);

test.each(['ui', 'pages/home', 'pages/privacy-policy'])('%s cannot be a draft', async (name) => {
  const site = smallSiteWith();
  site.write(`en/${name}.yaml`, { draft: true, ...site.read(`en/${name}.yaml`) });
  expect(await site.faults()).toEqual([
    expect.stringMatching(`^en/${name}.yaml:1 This file cannot be a draft`),
  ]);
});

test("a draft's faults are warnings", async () => {
  const site = smallSiteWith({
    'en/pages/a.md': markdownFile('A', { draft: true }, '[Gone](/nowhere)'),
  });
  expect(await site.faults()).toEqual([]);
  expect(await site.warnings()).toContainEqual(expect.stringContaining('a.md:6 There is no page'));
});

test('drafts of services and designed pages drop out of everything, without a word', async () => {
  const site = contentWith();
  const before = await site.warnings();
  for (const name of [
    'services/mdr',
    'services/penetration',
    'pages/nis2',
    'pages/team',
    'pages/quote',
  ])
    site.edit(`en/${name}.yaml`, (data) => (data.draft = true));
  const { contents } = await site.loadSite();

  expect(JSON.stringify(contents)).not.toMatch(
    /"\/(nis2|team|quote|services\/(mdr|penetration))["?#]|"penetration"[,\]]/,
  );
  expect(
    contents[1].pages.services.closing,
    'its first button led to the NIS2 page',
  ).toBeUndefined();
  expect(contents[1].insights.map(({ author }) => author)).not.toContainEqual(expect.any(String));
  expect((await site.warnings()).filter((line) => !line.startsWith('images/'))).toEqual(before);
});

test('a role waits for the careers page, and the preview can show a draft', async () => {
  const site = smallSiteWith({ 'en/roles/zebra.md': markdownFile('Zebra', EARLIER) });
  site.edit('en/pages/careers.yaml', (page) => (page.draft = true));
  site.edit('en/services/penetration.yaml', (service) => (service.draft = true));
  expect((await site.content()).roles).toEqual([]);
  expect(await site.warnings()).toContainEqual(
    expect.stringMatching(/zebra.md:1 .*careers.yaml is a draft/),
  );

  const { contents } = await site.run({ alsoLive: ['data/en/pages/penetration.yaml'], rules: [] });
  expect(contents[0].pageList).toContainEqual(expect.objectContaining({ module: 'penetration' }));
});
