import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listFiles } from '../../../src/content/.server/list-files';
import { listStrings } from '../../../src/content/values';
import { buildHead } from '../../../src/content/.server/views/head';
import { getDefaults, testService } from '../../support/content-fixture';
import { contentWith, smallSiteWith } from '../../support/read-fixture';

/** The fixture, with its English folder copied for a language that it lacks. */
function inLanguages(...languages) {
  const fixture = contentWith();
  for (const code of languages.filter((each) => !['en', 'da'].includes(each))) {
    cpSync(join(fixture.dir, 'en'), join(fixture.dir, code), { recursive: true });
  }
  fixture.edit('site.yaml', (site) => Object.assign(site, { languages }));
  return fixture;
}

const bases = ({ contents }) =>
  contents.map(({ language }) => [language.name, language.locale, language.base]);

test('without the setting the site is English, whatever other folders there are', async () => {
  const site = smallSiteWith({ 'da/ui.yaml': 'a: b: c' });
  site.edit('site.yaml', (settings) => delete settings.languages);
  expect(bases(await site.loadSite())).toEqual([['English', 'en-GB', '']]);
});

test('the first language is at the root, and Danish needs no English folder', async () => {
  const fixture = inLanguages('da', 'en');
  expect(bases(await fixture.loadSite())).toEqual([
    ['Dansk', 'da', ''],
    ['English', 'en-GB', '/en'],
  ]);

  fixture.remove('en');
  expect(await fixture.faults()).toEqual([
    expect.stringMatching(/^site.yaml:\d+ There is no folder "en"/),
  ]);
  fixture.edit('site.yaml', (site) => site.languages.pop());
  expect(bases(await fixture.loadSite())).toEqual([['Dansk', 'da', '']]);
});

test('a word in site.yaml serves all languages, or is given for each', async () => {
  const fixture = inLanguages('en', 'da');
  fixture.edit(
    'site.yaml',
    (site) => (site.responseTimes.hotline.onSite = { en: '2 hours', da: '2 timer' }),
  );
  const { contents } = await fixture.loadSite();
  expect(contents.map(({ site }) => site.office.city)).toEqual(['Prøveby', 'Prøveby']);
  expect(contents.map(({ pages }) => pages.emergency.responseTimes[1].value)).toEqual([
    'Under 2 hours',
    'Under 2 timer',
  ]);

  fixture.edit('site.yaml', (site) => (site.tagline = { en: 'Only English' }));
  expect(await fixture.faults()).toEqual([expect.stringMatching(/^site.yaml:\d+ Add "da:"/)]);
});

test('a page that one language lacks is not in it, nor among the versions of the other', async () => {
  const fixture = inLanguages('en', 'da');
  fixture.write('en/services/tscm.yaml', testService());
  const { contents } = await fixture.loadSite();
  const getVersions = (path) =>
    buildHead(
      contents[0],
      contents[0].pageList.find((page) => page.path === path),
      contents,
    ).versions.map(({ url }) => url);

  expect(getVersions('/services/tscm')).toEqual(['https://fyrkat.example/services/tscm']);
  expect(getVersions('/')).toEqual(['https://fyrkat.example/', 'https://fyrkat.example/da']);
});

test('languages that disagree on a fact give a warning', async () => {
  const fixture = inLanguages('en', 'da');
  fixture.edit('da/services/mdr.yaml', (service) =>
    Object.assign(service, { order: 99, line: 'offensive' }),
  );
  fixture.edit('da/questions.yaml', (list) =>
    list.find(({ id }) => id === 'hosting').options.pop(),
  );
  expect(await fixture.warnings()).toEqual([
    expect.stringMatching(
      /^da\/questions.yaml:\d+ This says 3 options, but en\/questions.yaml says 4/,
    ),
    expect.stringMatching(/^da\/services\/mdr.yaml:\d+ This says offensive, but .* says defensive/),
    expect.stringMatching(/^da\/services\/mdr.yaml:\d+ This says 99/),
  ]);
});

test('a hotline on a service in one language only gives a warning', async () => {
  const fixture = inLanguages('en', 'da');
  fixture.edit('da/services/mdr.yaml', (service) => (service.hotline = true));
  expect(await fixture.warnings()).toEqual([
    expect.stringMatching(/^da\/services\/mdr.yaml:\d+ This says true, but en\/services/),
  ]);
});

test('an editor overrides a default word, and a word without one must be given', async () => {
  const fixture = inLanguages('en', 'da');
  fixture.edit('da/pages/service.yaml', (page) => (page.glance = { price: 'Koster' }));
  const [, { pages }] = (await fixture.loadSite()).contents;
  expect(pages.service.glance).toMatchObject({ price: 'Koster', contact: 'Jeres kontaktperson' });

  fixture.edit('da/pages/home.yaml', ({ hero }) => delete hero.headline);
  expect(await fixture.faults()).toEqual([
    expect.stringMatching(/^da\/pages\/home.yaml:\d+ This field is missing. Add "headline:"/),
  ]);
});

test('a third language has no default words, and is told which it lacks', async () => {
  const fixture = inLanguages('en', 'sv');
  expect(await fixture.faults()).toContainEqual(
    expect.stringMatching(/^sv\/pages\/service.yaml:\d+ This field is missing. Add "glance:"/),
  );
});

test('every default word is there in English and in Danish', () => {
  const fieldsIn = (code) =>
    new Set(
      listFiles(`src/content/defaults/${code}`).flatMap((file) =>
        listStrings(getDefaults(`${code}/${file.replace('.yaml', '')}`)).map(([path]) =>
          [file, ...path.filter((step) => typeof step === 'string')].join(' '),
        ),
      ),
    );
  expect(fieldsIn('en').size).toBeGreaterThan(0);
  expect(fieldsIn('da')).toEqual(fieldsIn('en'));
});

test.each([
  [
    'a person is in one only',
    'da/pages/team.yaml',
    ({ groups }) => groups[0].members.pop(),
    /says 1 entries, but .* says 2/,
  ],
  [
    'a section is in one only',
    'da/pages/home.yaml',
    (page) => delete page.reasons,
    /says nothing, but .* section/,
  ],
  [
    'links are in another order',
    'da/ui.yaml',
    ({ navigation }) => navigation.aboutLinks.reverse(),
    /says \/careers, but .* \/team/,
  ],
  [
    'a long text is not translated',
    'da/services/mdr.yaml',
    (service, english) => (service.description = english.description),
    /same in en\/services\/mdr.yaml/,
  ],
])('the check warns when %s', async (_, file, change, warning) => {
  const site = contentWith();
  expect(await site.warnings()).toEqual([]);
  site.edit(file, (data) => change(data, site.read(file.replace('da/', 'en/'))));
  expect(await site.warnings()).toContainEqual(expect.stringMatching(warning));
});
