import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { applyStarter } from '../../cli/starter/apply-starter';
import { listFiles } from '../../src/content/.server/list-files';
import { buildShell } from '../../src/content/.server/views/shell';
import { confirmPromises, REBRANDED_SITE } from '../support/content-fixture';
import { contentWith } from '../support/read-fixture';
import { sampleTest } from '../support/sample';

const readAll = (dir) =>
  Object.fromEntries(listFiles(dir).map((file) => [file, readFileSync(join(dir, file), 'utf8')]));

const ANSWERS = {
  ...REBRANDED_SITE,
  responseTimes: { hotline: { initial: '1 hour' } },
  privacy: {
    inquiriesKeptFor: '6 months',
    clientDataKeptFor: '2 years',
    logsKeptFor: '7 days',
    processors: 'Holm Hosting',
  },
};

function owner(files) {
  const folder = contentWith(files);
  function start(languages, repository) {
    const backup = applyStarter({ contentDir: folder.dir, languages, repository });
    onTestFinished(() => rmSync(backup, { recursive: true }));
    return backup;
  }
  const switchOn = (file) =>
    folder.write(file, readFileSync(join(folder.dir, file), 'utf8').replace(/^draft: true\n/m, ''));
  return { ...folder, start, switchOn };
}

sampleTest.for(['da en', 'en'])(
  'in "%s", it builds, and launches once its blanks are filled in',
  async (codes) => {
    const site = owner();
    site.start(codes.split(' '));
    const { contents, findings } = await site.loadSite();
    expect(contents.map(({ language }) => language.code).join(' ')).toBe(codes);
    expect(contents[0].pageList.map(({ path }) => path)).toEqual([
      '/',
      '/services',
      '/contact',
      '/emergency',
      '/privacy-policy',
    ]);
    expect(findings.filter(({ promise, file }) => !promise && file !== 'data/site.yaml')).toEqual(
      [],
    );

    site.edit('site.yaml', (settings) => Object.assign(settings, ANSWERS, { launched: true }));
    await confirmPromises(site);
    expect(await site.findings()).toEqual([]);
  },
);

sampleTest('it holds nothing of the fictional firm, and every draft can go live', async () => {
  const site = owner();
  site.start(['en', 'da']);
  const files = readAll(site.dir);
  expect(JSON.stringify(files)).not.toMatch(
    /sample: true|Fyrkat|Eksempel(sen|vej| [A-Z])|Prøve[sgb]|portrait|OSCP|85\+|60[,.]000|example-report|pgp-key/,
  );

  Object.keys(files).forEach(site.switchOn);
  const { contents } = await site.loadSite();
  expect(contents.map(({ services }) => services.length)).toEqual([30, 30]);
  expect((await site.warnings()).filter((line) => !line.startsWith('site.yaml'))).toEqual([]);
});

sampleTest('a service that is switched on shows everywhere', async () => {
  const site = owner();
  site.start(['da', 'en']);
  for (const file of ['services/phishing', 'pages/quote', 'pages/nis2'])
    for (const code of ['da', 'en']) site.switchOn(`${code}/${file}.yaml`);
  const { contents } = await site.loadSite();
  for (const content of contents) {
    const { menu, navigation } = buildShell(content, contents);
    expect(menu.flatMap(({ services }) => services.map(({ id }) => id))).toEqual(['phishing']);
    expect(navigation.buyerLinks.map(({ href }) => href)).toEqual([
      '/nis2',
      content.language.code === 'da' ? '/tilbud' : '/quote',
    ]);
    expect(content.questions.map(({ id }) => id).sort()).toEqual(
      content.services[0].questions.toSorted(),
    );
  }
  expect((await site.warnings()).filter((line) => !line.startsWith('site.yaml'))).toEqual([]);
});

sampleTest("it keeps a copy of the earlier content, and the editor's setting", () => {
  const { start, dir, edit, read } = owner({ 'en/pages/mine.md': 'My own words' });
  const editor = { host: 'github', repository: 'firm/site' };
  edit('site.yaml', (site) => Object.assign(site, { editor }));
  const before = readAll(dir);
  expect(readAll(start(['da']))).toEqual(before);
  expect(read('site.yaml').editor).toEqual(editor);
  expect(start).toThrow('no longer the sample');
});

sampleTest('on GitHub, it publishes the editor for that repository', () => {
  const { start, read } = owner();
  start(['da'], 'firm/site');
  expect(read('site.yaml').editor).toEqual({ host: 'github', repository: 'firm/site' });
});

sampleTest.for([
  ["a firm's own content", { 'site.yaml': REBRANDED_SITE }, ['en'], 'no longer the sample'],
  ['an unknown language', {}, ['da', 'sv'], 'Name the languages'],
  ['a language twice', {}, ['da', 'da'], 'Name the languages'],
])('it refuses %s, and changes nothing', ([, files, languages, message]) => {
  const { start, dir } = owner(files);
  const before = readAll(dir);
  expect(() => start(languages)).toThrow(message);
  expect(readAll(dir)).toEqual(before);
});
