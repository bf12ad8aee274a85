import { expect, test } from 'vitest';
import { buildSearchData } from '../../../src/content/.server/views/search-data';
import { buildShell } from '../../../src/content/.server/views/shell';
import { FORMAT_1, FORMAT_3 } from '../../support/content-fixture';
import { contentWith } from '../../support/read-fixture';
import { FIXTURE } from '../../support/sites';

const PLAUSIBLE = { provider: 'plausible', url: 'https://plausible.io' };
const MATOMO = {
  provider: 'matomo',
  url: 'https://stats.firma.dk',
  siteId: 7,
  keptFor: '14 months',
};
const POLICY = 'en/pages/privacy-policy.yaml';

function siteWith(settings, from = FIXTURE) {
  const site = contentWith({}, from);
  site.edit('site.yaml', (data) => Object.assign(data, settings));
  return site;
}

async function shellWith(settings) {
  const content = await siteWith(settings).content();
  return buildShell(content, [content]);
}

const getPoints = ({ sections }) => sections.find(({ id }) => id === 'privacy-preferences').points;

test.each([
  [{ ...PLAUSIBLE, url: 'https://plausible.io/firma.dk' }, 'https://plausible.io/api/event'],
  [MATOMO, 'https://stats.firma.dk/matomo.php'],
  [{ ...MATOMO, url: 'https://firma.dk/m/index.php?idSite=7' }, 'https://firma.dk/m/matomo.php'],
])('%j sends to %s', async (analytics, endpoint) => {
  expect((await shellWith({ url: 'https://www.firma.dk', analytics })).analytics).toEqual({
    provider: analytics.provider,
    siteId: 'siteId' in analytics ? '7' : 'firma.dk',
    endpoint,
  });
});

test.each([
  [{ analytics: { ...MATOMO, siteId: undefined } }, 'siteId'],
  [{ analytics: { ...MATOMO, siteId: 'firma.dk' } }, 'the number that Matomo shows'],
  [{ analytics: { ...PLAUSIBLE, url: 'http://plausible.io' } }, 'https://'],
  [{ analytics: { ...PLAUSIBLE, url: 'https://a;script-src' } }, 'address of the service'],
  [{ analytics: { ...PLAUSIBLE, url: 'https://me:key@plausible.io' } }, 'address of the service'],
  [{ analytics: PLAUSIBLE, consentBanner: false }, 'need consent'],
])('%j is a fault', async (settings, advice) => {
  expect(await siteWith(settings).faults()).toEqual([expect.stringContaining(advice)]);
});

test('an owner with nothing optional can remove the banner', async () => {
  expect((await shellWith({ consentBanner: false })).banner).toBeUndefined();
});

test.each([FIXTURE, FORMAT_1, FORMAT_3])(
  '%s names the provider, and denies it nowhere',
  async (from) => {
    const site = siteWith({ analytics: MATOMO }, from);
    for (const content of (await site.loadSite()).contents) {
      const { banner, dialog } = content.consent;
      const policy = content.pages['privacy-policy'];
      expect(banner.message).toContain('Matomo');
      expect(dialog.categories.analytics.description).toMatch(/Matomo .* stats\.firma\.dk/);
      expect(policy.hero.lead).toContain('Matomo');
      expect(getPoints(policy)[2].description).toMatch(
        /user_site_consent\. .* Matomo .* stats\.firma\.dk\..* 14 m(onths|åneder)\. .*6/,
      );
      expect(JSON.stringify([dialog, policy, buildSearchData(content)])).not.toMatch(
        /no trackers|sporer dig ikke|Would count|fald tælle|storage only|kun nødvendig lagring/,
      );
    }
    expect((await site.blockers()).join()).not.toContain('visit counts');
  },
);

test("the owner's own policy is kept, and stops the launch where it denies the counts", async () => {
  const site = siteWith({ analytics: PLAUSIBLE }, FORMAT_3);
  site.edit(POLICY, (policy) => {
    policy.hero.lead = 'We do not track you.';
    getPoints(policy)[2].description = 'Counts are kept for a year.';
  });
  const policy = (await site.content()).pages['privacy-policy'];
  expect(getPoints(policy)[2].description).toMatch(/Plausible.* Counts are kept for a year\.$/);
  expect(await site.blockers()).toContainEqual(expect.stringMatching(`^${POLICY}.*"not track"`));
});

test('a policy with no word on analytics gets one', async () => {
  const site = siteWith({ analytics: PLAUSIBLE });
  site.edit(POLICY, (policy) => getPoints(policy).splice(1));
  expect(getPoints((await site.content()).pages['privacy-policy'])[1]).toEqual({
    title: 'Analytics',
    description: expect.stringContaining('plausible.io'),
  });
});

const DENIAL = 'Would count visits to each page. Not in use today.';
const OWN = 'We keep the counts for 12 months.';

test.each([
  `${DENIAL} ${OWN}`,
  `${OWN} ${DENIAL}`,
  `Would count visits to each page. ${OWN} Not in use today.`,
])(
  "a released policy that says %j keeps the owner's sentence, with and without counts",
  async (typed) => {
    const site = siteWith({}, FORMAT_3);
    site.edit(POLICY, (policy) => (getPoints(policy)[2].description = typed));
    const shown = async () => getPoints((await site.content()).pages['privacy-policy']);
    expect((await shown())[2].description).toBe(typed);

    site.edit('site.yaml', (settings) => (settings.analytics = PLAUSIBLE));
    const points = await shown();
    expect(points.map(({ title }) => title)).toEqual([
      'Necessary',
      'Functional',
      'Analytics',
      'Marketing',
    ]);
    expect(points[2].description).toMatch(
      /^With your consent.* at plausible\.io\. We keep the counts for 12 months\.$/,
    );
  },
);

test('the launch check asks how long counts are kept', async () => {
  const codes = async (analytics) =>
    (await siteWith({ analytics }).findings()).map(({ code }) => code);
  expect(await codes(PLAUSIBLE)).toContain('missing-period');
  expect(await codes(MATOMO)).not.toContain('missing-period');
});

test.each([
  ['careers', 'applications', 'Job applications'],
  ['quote', 'quotes', 'Quote requests'],
])(
  'with pages/%s the policy needs an entry for %s, and without it shows none',
  async (page, use, title) => {
    const site = siteWith({});
    const policy = async () => JSON.stringify((await site.content()).pages['privacy-policy']);
    const missing = async () =>
      (await site.findings()).filter(({ code }) => code === 'missing-use');
    expect(await policy()).toContain(title);
    expect(await missing()).toEqual([]);

    site.edit(`en/pages/${page}.yaml`, (data) => (data.draft = true));
    expect(await policy()).not.toContain(title);

    site.edit(`en/pages/${page}.yaml`, (data) => (data.draft = false));
    site.edit(
      POLICY,
      ({ sections }) =>
        (sections[2].points = sections[2].points.filter(({ when }) => when !== use)),
    );
    expect(await missing()).toMatchObject([{ severity: 'blocker', values: { use } }]);
  },
);
