import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createDiskInput } from '../../../src/content/.server/read-content';
import { filterBySeverity } from '../../../src/content/findings';
import { readSample } from '../../../src/content/promises/sample';
import { groupPromises } from '../../../src/content/report/promise-groups';
import { formatToDoList } from '../../../src/content/report/to-do-list';
import { claimsIn } from '../../support/claims';
import {
  FORMAT_1,
  FORMAT_2,
  FORMAT_3,
  markdownFile,
  testService,
} from '../../support/content-fixture';
import { contentWith } from '../../support/read-fixture';
import { sampleTest } from '../../support/sample';

const RETENTION = 'If no work follows, we delete them after 12 months.';
const promisesIn = async ({ findings }) => (await findings()).filter(({ promise }) => promise);
const sentences = async (folder) => (await promisesIn(folder)).map(({ promise }) => promise);

function unclassified(dir) {
  const listed = readSample(createDiskInput(dir));
  const harmless = readFileSync('test/fixtures/harmless-sentences.txt', 'utf8').split(/\r?\n/);
  return claimsIn(dir)
    .filter((claim) => !listed.findTopic(claim) && !harmless.includes(claim.text))
    .map(({ text }) => text);
}

const ADVICE = 'Add each to src/content/promises, or to test/fixtures/harmless-sentences.txt';

test.each([FORMAT_1, FORMAT_2, FORMAT_3])('every claim of %s is a promise, or harmless', (dir) => {
  expect(unclassified(dir), ADVICE).toEqual([]);
});

sampleTest('every claim of the sample is a promise, or harmless', () => {
  expect(unclassified('src/data'), ADVICE).toEqual([]);
});

test('promises are listed in both languages with their lines, the hotline first', async () => {
  const folder = contentWith({}, FORMAT_2);
  const found = await promisesIn(folder);
  const list = formatToDoList(found).replaceAll('data/', '');

  const files = [...new Set(list.match(/^\S+(?=:\d+ )/gm))];
  expect(files.slice(0, 3)).toEqual([
    'site.yaml',
    'en/pages/emergency.yaml',
    'da/pages/emergency.yaml',
  ]);
  expect(list).toContain('"Call +45 00 00 00 00, day or night."');
  const { file, line } = found.find(({ promise }) => promise.includes('30 dages varsel'));
  expect(readFileSync(file.replace('data', folder.dir), 'utf8').split('\n')[line - 1]).toContain(
    'Vi giver jer',
  );
  expect(list).not.toMatch(/services\/wireless|forms\.yaml/);
});

test('a promise goes when it is rewritten or confirmed, and follows a copy', async () => {
  const folder = contentWith();
  const change = (to) =>
    folder.write(
      'en/pages/a.md',
      markdownFile('A', {}, `Hello. ${to.replace(', we', ',\n**we**')}`),
    );
  const count = async () => (await sentences(folder)).filter((text) => text === RETENTION).length;

  change(RETENTION);
  expect(await count()).toBe(2);
  change(RETENTION.replace('12', '6'));
  expect(await count()).toBe(1);
  folder.write('confirmed.yaml', { confirmed: [RETENTION] });
  expect(await count()).toBe(0);
});

test('a confirmation lapses when a setting changes the sentence', async () => {
  const folder = contentWith({}, FORMAT_1);
  folder.write('confirmed.yaml', { confirmed: await sentences(folder) });
  expect(await sentences(folder)).toEqual([]);

  folder.edit('site.yaml', (site) => (site.phones.primary = '+45 70 10 20 30'));
  expect(await sentences(folder)).toContain('Call +45 70 10 20 30, day or night.');
});

test('a mistake in confirmed.yaml is a fault, and an empty file is none', async () => {
  expect(await contentWith({ 'confirmed.yaml': '' }).faults()).toEqual([]);
  expect(await contentWith({ 'confirmed.yaml': 'confirmed:\n  - a: 24/7' }).faults()).toEqual([
    expect.stringMatching(/^confirmed.yaml:2 .*in quotes/),
  ]);
});

test("the first release's untrue privacy wording is refused, and cannot be confirmed", async () => {
  const untrue = filterBySeverity(await contentWith({}, FORMAT_1).findings(), 'sample').filter(
    ({ message }) => message.includes('held in memory only." is untrue'),
  );
  expect(untrue).toMatchObject([{ file: expect.stringContaining('privacy-policy') }]);
  expect(untrue[0].promise).toBeUndefined();
});

test('prose that names a deleted service is listed, unless another has its title', async () => {
  const folder = contentWith({}, FORMAT_3);
  const mentions = async () => (await promisesIn(folder)).filter(({ values }) => values.service);
  expect(await mentions()).toEqual([]);

  folder.remove('en/services/smishing.yaml');
  expect(await mentions()).toContainEqual(
    expect.objectContaining({
      file: expect.stringContaining('phishing.yaml'),
      values: expect.objectContaining({ service: 'Smishing simulation' }),
    }),
  );
  folder.write('en/services/sms.yaml', testService({ title: 'Smishing simulation' }));
  expect(await mentions()).toEqual([]);
});

test("an article's example addresses may go live, and the sample's leftovers may not", async () => {
  const folder = contentWith({
    'en/pages/a.md': markdownFile(
      'A',
      {},
      'From ceo@example.com to a@corp.local, via https\\://evil.example',
    ),
    'en/pages/b.md': markdownFile(
      'B',
      {},
      'Write to hello@fyrkat.example. [C](/files/test-scope.txt)',
    ),
    'files/test-scope.txt': 'Scope',
  });
  const left = filterBySeverity(await folder.findings(), 'blocker', 'sample').filter(({ file }) =>
    /\/[ab]\.md$/.test(file),
  );
  expect(formatToDoList(left).replaceAll('data/', '')).toMatch(
    /^en\/pages\/b.md:\d+\n.*example address.*$/,
  );
});

test.each([
  ['its full stop is deleted', `${RETENTION.slice(0, -1)} We mean it.`],
  ['its case is changed', `Hello. ${RETENTION.toLowerCase()}`],
  ['it is in capitals', RETENTION.toUpperCase()],
  ['its spacing is changed', RETENTION.replace(', we', ' ,we').replace('12 ', '12')],
])('a promise is still asked about when %s', async (_, text) => {
  const folder = contentWith({ 'en/pages/a.md': markdownFile('A', {}, text) });
  expect((await promisesIn(folder)).filter(({ file }) => file.endsWith('/a.md'))).toHaveLength(1);
});

test('promises are grouped by page, each with its translation, as statements to judge', async () => {
  const pages = groupPromises(await contentWith().findings());
  const statements = (address) =>
    pages
      .filter((page) => page.address === address)
      .flatMap(({ promises }) =>
        promises.map((each) => each.map(({ values }) => values.statement)),
      );
  expect(statements('/')).toContainEqual([
    '85+ years experience',
    expect.stringMatching(/^85\+ års/),
  ]);
  expect(statements('/privacy-policy')).toContainEqual([
    'We never sell personal data.',
    'Vi sælger aldrig personoplysninger.',
  ]);
});

test('only what is live has promises', async () => {
  const folder = contentWith();
  const aboutJobs = async () =>
    (await sentences(folder)).filter((text) => /lab time|hiring/.test(text));
  expect(await aboutJobs()).not.toEqual([]);
  folder.edit('en/pages/careers.yaml', (page) => (page.draft = true));
  expect(await aboutJobs()).toEqual([]);
});
