import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { buildRobotsTxt } from '../../../build/discovery/crawler-files';
import { buildHead } from '../../../src/content/.server/views/head';
import { buildShell } from '../../../src/content/.server/views/shell';
import { filterBySeverity } from '../../../src/content/findings';
import { formatBuildWarnings } from '../../../src/content/report/format';
import { formatToDoList } from '../../../src/content/report/to-do-list';
import { details } from '../../../src/content/rules/details';
import { leftovers } from '../../../src/content/rules/leftovers';
import { nearPlaceholders } from '../../../src/content/rules/near-placeholders';
import { siteFile } from '../../../src/schemas/content/site';
import {
  confirmPromises,
  copyContent,
  FORMAT_1,
  REBRANDED_SITE,
  rebrandedContent,
} from '../../support/content-fixture';
import { validateYaml } from '../../support/one-file';
import { contentWith, readCached } from '../../support/read-fixture';

const anyFields = z.record(
  z.string(),
  z.union([z.string(), z.array(z.string()), z.record(z.string(), z.string())]),
);

/** The settings that are verified have their own schemas. */
function validateAny(yaml, name) {
  const isSetting = name === 'site' && /^(phones|emails|url|cvr):/m.test(yaml);
  const schema = isSetting ? siteFile : yaml.startsWith('-') ? z.array(anyFields) : anyFields;
  const entry = validateYaml(yaml, schema, name);
  return {
    ...entry,
    omitted: [],
    findings: entry.findings.filter(({ code }) => code !== 'missing-field'),
  };
}

/** What the rules about single values find in these files. */
function files(texts) {
  const [settings, ...entries] = Object.entries(texts).map(([name, yaml]) =>
    validateAny(yaml, name),
  );
  const found = [leftovers, details, nearPlaceholders].flatMap((rule) =>
    rule({ locales: [{ settings, entries }] }),
  );
  return { findings: [...settings.findings, ...found] };
}
const launchBlockers = ({ findings }) => filterBySeverity(findings, 'blocker', 'sample');
const site = (yaml) => files({ site: yaml });

function run(script, { dir }) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['cli/bin.js', 'check', ...(script === 'check-launch' ? ['--launch'] : [])],
    { env: { ...process.env, CONTENT_DIR: dir }, encoding: 'utf8' },
  );
  return { status, output: (stderr + stdout).replaceAll(join(dir, '/'), '') };
}

function launchable(settings) {
  const fixture = rebrandedContent();
  onTestFinished(fixture.dispose);
  fixture.write('site.yaml', { ...settings, ...REBRANDED_SITE, ...settings });
  return fixture;
}

test.each([
  ['url: https://company.example', 'example address'],
  ['lead: Write to a@blå.example.', 'example address'],
  ['email: a@example.com', 'example address'],
  ['phones:\n  primary: +45 00 00 00 01', 'placeholder phone'],
  ['href: tel:+4500000000', 'placeholder phone'],
  ['brand: Fyrkat ApS', "sample's name"],
  ['brand: Fyrkat Security', "sample's name"],
  ['cvr: DK 00 00 00 00', 'placeholder CVR'],
  ['image: images/team/portrait-07.svg', 'portrait'],
  ['linkedin: https://dk.linkedin.com/company/', 'nobody'],
  ['twitter: https://x.com/?lang=da', 'nobody'],
  ['phones:\n  primary: (+45) 3312 457', 'a digit is missing'],
  ['phones:\n  fallback: +33 12 45 78', 'the country code'],
  ['phones:\n  primary: +45 33 12 45 788', 'a digit too many'],
  ['phones:\n  primary: +45 03 12 45 78', 'no such number'],
  ['phones:\n  primary: +46 70 123 45 6', 'cannot be called'],
  ['phones:\n  primary: +44 020 7946 0000', 'cannot be called'],
  ['href: tel:+453312457', 'a digit is missing'],
  ['emails:\n  careers: job@holmdk', '"holmdk" is not a domain'],
  ['emails:\n  primary: post@holm.kd', 'not a domain'],
  ['href: mailto:post@holmdk?subject=Hej', 'not a domain'],
  ['url: https://www.holm,dk', 'not a domain'],
  ['url: https://www.holmdk', 'not a domain'],
  ['url: https://holm..dk', 'not a domain'],
  ['cvr: 123456749', 'eight digits'],
  ['cvr: 21345674', 'check digit'],
  ['code: ”0800”', 'Curly quotes'],
  ['title: “It’s here”', 'Curly quotes'],
  ['list:\n  - One\n    — Two', 'dash or bullet "—"'],
  ['list:\n- One\n  • two', 'dash or bullet "•"'],
  ['lead: Since {måned}', 'Unknown placeholder {måned}'],
  ['lead: At { brand }', 'Unknown placeholder { brand }'],
  ['lead: At {{brand}}', 'Unknown placeholder {{brand}}'],
])('%j builds with a warning, and stops the launch: %s', (yaml, advice) => {
  expect(launchBlockers(site(yaml))).toMatchObject([
    { file: 'site.yaml', line: yaml.split('\n').length, message: expect.stringContaining(advice) },
  ]);
  expect(formatBuildWarnings(site(yaml).findings)).toContain(advice);
});

test.each([
  'sample: false',
  'lead: For example, {brand} – this.',
  'url: https://a.examples.dk',
  'url: https://rødgrød.dk/',
  'url: https://holm.pages.dev',
  'emails:\n  primary: søren@rødgrød.dk',
  'phones:\n  primary: 0045 3312 4578',
  'phones:\n  primary: +44 (0)20 7946 0000',
  'phones:\n  primary: +299 32 10 00',
  'href: tel:114',
  'href: tel:{phone}',
  'href: mailto:{email}',
  'cvr: DK 12 34 56 74',
  'linkedin: https://www.linkedin.com/company/holm',
  'image: team/portrait-01.jpg',
  `quote: '“As they said”'`,
  'title: “This” or “that”',
])('%j does neither', (yaml) => {
  expect(launchBlockers(site(yaml))).toEqual([]);
});

test('only site.yaml has the company’s details', () => {
  expect(launchBlockers(files({ 'en/ui': 'cvr: CVR no.' }))).toEqual([]);
});

test('no Danish number passes with a digit missing', () => {
  const digits = fc.integer({ min: 2e7, max: 1e8 - 1 }).map((number) => [...`45${number}`]);
  const property = fc.property(digits, fc.nat(9), (number, gone) => {
    const typed = number.toSpliced(gone, 1).join('');
    expect(launchBlockers(site(`phones:\n  primary: +${typed}`)), typed).toHaveLength(1);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the to-do list has a line for each kind of thing in a file', () => {
  const person = '- image: team/portrait-01.svg\n  sample: true\n';
  const reading = files({
    'da/team': person.repeat(6),
    'en/a': 'sample: true',
    'en/b': 'title: B\nsample: yes',
    site: 'sample: true\ncvr: 1',
  });
  expect(formatToDoList(launchBlockers(reading))).toBe(`site.yaml
  - A sample entry. Rewrite and remove "sample: true", or delete. (line 1)
  - A CVR number has eight digits, and this has 1. (line 2)

da/team.yaml
  - A sample portrait. Use a photo, or remove the line. (lines 1, 3, 5, 7, 9 …)
  - A sample entry. Rewrite and remove "sample: true", or delete. (lines 2, 4, 6, 8, 10 …)

en/a.yaml:1
en/b.yaml:2
  - A sample entry. Rewrite and remove "sample: true", or delete.`);
});

test('the released sample builds without a warning, and cannot be launched', async () => {
  const reading = await readCached(FORMAT_1);
  expect(formatBuildWarnings(reading.findings)).toBe('');
  expect(formatToDoList(launchBlockers(reading))).toContain('A sample portrait');
});

test('the launch check reads the front matter and the text of Markdown, in every language', async () => {
  const fixture = copyContent();
  onTestFinished(fixture.dispose);
  fixture.write(
    'da/pages/test.md',
    '---\ntitle: Prøve\ndescription: Fra {årti}\nsample: true\n---\nRing +45 00 00 00 00\n\n[Skriv](mailto:hello@fyrkat.example)',
  );
  const blockers = launchBlockers(await readCached(fixture.dir));
  expect(blockers.filter(({ file }) => basename(file) === 'test.md')).toMatchObject([
    { line: 4 },
    { line: 6 },
    { line: 8 },
    { line: 3 },
  ]);
});

test('the launch check passes a rebranded site, even with a plain warning', async () => {
  const fixture = launchable();
  await confirmPromises(fixture);
  fixture.write('en/pages/notes.md', 'Remember the logo.');
  const { status, output } = run('check-launch', fixture);
  expect(output).toMatch(/stop nothing:\n\nen.pages.notes\.md\n[^]*The site is ready to publish/);
  expect(status).toBe(0);
});

test('a short hotline passes the content check with a warning, and fails the launch check', () => {
  const fixture = launchable({ phones: { primary: '+45 33 12 45 7' } });
  const output = expect.stringMatching(/site\.ya?ml:2.*\n.*a digit is missing/);
  expect(run('check-content', fixture)).toEqual({ status: 0, output });
  expect(run('check-launch', fixture)).toEqual({ status: 1, output });
});

test('the launch check stops at a fault in the content', () => {
  expect(run('check-launch', launchable({ comingsoon: true }))).toEqual({
    status: 1,
    output: expect.stringMatching(/^The content has 1 fault.\n\nsite.ya?ml:1 {2}comingsoon\n/),
  });
});

test('before launch, the site builds with blanks, says so, and keeps search engines out', async () => {
  const site = contentWith();
  site.edit('site.yaml', (settings) => {
    settings.launched = false;
    delete settings.responseTimes;
  });
  const { contents, findings } = await site.loadSite();
  const [content] = contents;

  expect(content.pages.emergency.responseTimes[0].value).toBe('Under …');
  expect(findings).toContainEqual(
    expect.objectContaining({
      code: 'blank-setting',
      severity: 'blocker',
      path: ['responseTimes', 'hotline', 'initial'],
    }),
  );
  expect(buildShell(content, contents).notice).toMatchObject({ text: content.ui.notLaunched });
  expect(content.pageList.filter((page) => buildHead(content, page, contents).listed)).toEqual([]);
  expect(buildRobotsTxt(content.site)).toBe('User-agent: *\nDisallow: /\n');
});

test('after launch, the build refuses what the launch check refuses, and lists it', async () => {
  const site = launchable({ launched: true });
  await expect(readCached(site.dir)).rejects.toThrow(/launched\n[^]*speak in your name/);
  await confirmPromises(site);
  const { contents } = await readCached(site.dir);
  expect(buildShell(contents[0], contents).notice).toBeUndefined();

  site.edit('en/services/mdr.yaml', (service) => (service.cta = 'TODO: Words'));
  await expect(readCached(site.dir)).rejects.toThrow(/mdr.yaml:\d+\n.*TODO/);
});
