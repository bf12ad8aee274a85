import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchBlockers, launchWarnings } from '../../../src/content/.server/check/launch';
import { parseYaml } from '../../../src/content/.server/read/yaml-file';
import { REBRANDED_SITE, rebrandedContent } from '../../support/content-fixture';

const reading = (yaml, site) => ({
  sources: new Map([['site', parseYaml('site.yaml', Buffer.from(yaml)).source]]),
  contents: [{ site }],
});

function checkLaunch(site) {
  const fixture = rebrandedContent();
  onTestFinished(fixture.dispose);
  fixture.write('site.yaml', { ...site, ...REBRANDED_SITE, ...site });
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/check-launch.ts'],
    {
      env: { ...process.env, CONTENT_DIR: fixture.dir },
      encoding: 'utf8',
    },
  );
  return {
    status,
    output: (stdout + stderr).replaceAll(join(fixture.dir, '/'), '').replaceAll('.yml', '.yaml'),
  };
}

test.each([
  ['people:\n  - name: A\n    sample: yes', 'people[1].sample'],
  ['url: https://company.example', 'url'],
  ['lead: Write to a@company.example.', 'lead'],
  ['email: a@example.com', 'email'],
  ['phone: +45 00 00 00 01', 'phone'],
  ['href: tel:+4500000000', 'href'],
  ['cvr: DK 00 00 00 00', 'cvr'],
])('%j stops the launch', (yaml, field) => {
  expect(launchBlockers(reading(yaml))).toMatchObject([
    { file: 'site.yaml', line: yaml.split('\n').length, field },
  ]);
});

test.each([
  'sample: false',
  'lead: For example, this.',
  'url: https://a.examples.dk',
  'phone: +45 70 00 00 00',
  'cvr: 10000000',
])('%j does not', (yaml) => {
  expect(launchBlockers(reading(yaml))).toEqual([]);
});

test('only response times that differ give a warning', () => {
  const responseTimes = {
    hotline: { initial: '60 min', onSite: '2 hours' },
    faq: { remote: '1 hour', onSite: 'the next day' },
  };
  expect(launchWarnings(reading('a: b', { responseTimes }))).toMatchObject([
    { field: 'responseTimes.faq.onSite' },
  ]);
});

test('the launch check passes a rebranded site, even with a warning', () => {
  const responseTimes = {
    ...REBRANDED_SITE.responseTimes,
    faq: { remote: '1 hour', onSite: '2 days' },
  };
  const { status, output } = checkLaunch({ responseTimes });
  expect(output).toContain('The FAQ says "2 days"');
  expect(output).toContain('The site is ready to publish.');
  expect(status).toBe(0);
});

test('the launch check fails, and lists what is left of the sample', () => {
  const { status, output } = checkLaunch({ sample: true, cvr: '00000000' });
  expect(output).toMatch(/site\.yaml:1 {2}sample\n.*\n\nsite\.yaml:2 {2}cvr\n/);
  expect(status).toBe(1);
});

test('the launch check stops at a fault in the content', () => {
  expect(checkLaunch({ comingsoon: true })).toEqual({
    status: 1,
    output:
      'The content has 1 fault.\n\nsite.yaml:1  comingsoon\n  Unknown field. Did you mean "comingSoon"?\n\n',
  });
});
