import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { applyStarter } from '../../cli/starter/apply-starter';
import { listFiles } from '../../src/content/.server/list-files';
import { readContent } from '../../src/content/.server/read-content';
import { confirmPromises, REBRANDED_SITE } from '../support/content-fixture';
import { contentWith } from '../support/read-fixture';
import { contents as sample, sampleTest } from '../support/sample';
import { FIXTURE } from '../support/sites';

const listFilesIn = (dir) =>
  Object.fromEntries(listFiles(dir).map((file) => [file, readFileSync(join(dir, file), 'utf8')]));

function owner(files) {
  const folder = contentWith(files, FIXTURE);
  const keepIn = `${folder.dir}-old`;
  onTestFinished(() => rmSync(keepIn, { recursive: true, force: true }));
  const start = (languages) => applyStarter({ contentDir: folder.dir, keepIn, languages });
  return { ...folder, keepIn, start };
}

test.for(['en da', 'da en', 'da', 'en'])(
  'in "%s", it builds, and is ready once what the launch check lists is filled in',
  async (codes) => {
    const { start, loadSite, findings, blockers, dir, write, edit } = owner();
    start(codes.split(' '));
    const { contents } = await loadSite();
    expect(contents.map(({ language }) => language.code).join(' ')).toBe(codes);
    expect(contents.map(({ services }) => services.length)).toEqual(contents.map(() => 3));

    const listed = await blockers();
    for (const [file, text] of Object.entries(listFilesIn(dir))) {
      text.split('\n').forEach((line, index) => {
        if (/^[^#]*(TODO:|\.example|00 ?00)/.test(line))
          expect(listed).toContainEqual(expect.stringContaining(`${file}:${index + 1} `));
      });
      write(file, text.replaceAll('TODO: ', ''));
    }
    const { url, cvr, emails, phones } = REBRANDED_SITE;
    edit('site.yaml', (site) => Object.assign(site, { url, cvr, emails, phones }));
    await confirmPromises({ dir, write });
    expect(await findings()).toEqual([]);
  },
);

test("it keeps the earlier content whole, and the editor's setting", () => {
  const { start, dir, keepIn, edit, read } = owner({ 'en/pages/mine.md': 'My own words' });
  const editor = { host: 'github', repository: 'firm/site' };
  edit('site.yaml', (site) => Object.assign(site, { editor }));
  const before = listFilesIn(dir);
  start(['da']);
  expect(listFilesIn(keepIn)).toEqual(before);
  expect(read('site.yaml').editor).toEqual(editor);
});

test('on GitHub, it publishes the editor for that repository', async () => {
  const { dir, keepIn, content } = owner();
  applyStarter({ contentDir: dir, keepIn, repository: 'firm/site' });
  expect((await content()).site.editor).toMatchObject({ host: 'github', repository: 'firm/site' });
});

test.for([
  ["a firm's own content", { 'site.yaml': REBRANDED_SITE }, ['en'], 'no longer the sample'],
  ['an unknown language', {}, ['da', 'sv'], 'Name the languages'],
  ['a language twice', {}, ['da', 'da'], 'Name the languages'],
])('it refuses %s, and changes nothing', ([, files, languages, message]) => {
  const { start, dir, keepIn } = owner(files);
  const before = listFilesIn(dir);
  expect(() => start(languages)).toThrow(message);
  expect(listFilesIn(dir)).toEqual(before);
  expect(existsSync(keepIn)).toBe(false);
});

test('a second run overwrites neither the new content nor the earlier', () => {
  const { start, dir, keepIn, edit } = owner();
  start();
  expect(start).toThrow('no longer the sample');
  edit('site.yaml', (site) => Object.assign(site, { sample: true }));
  const before = [dir, keepIn].map(listFilesIn);
  expect(start).toThrow('holds earlier content');
  expect([dir, keepIn].map(listFilesIn)).toEqual(before);
});

sampleTest('it says what the sample says about storage in the browser', async () => {
  const storage = ({ consent, pages }) => [
    consent,
    pages['privacy-policy'].sections.find(({ id }) => id === 'privacy-preferences'),
  ];
  expect((await readContent('starter')).contents.map(storage)).toEqual(sample.map(storage));
});
