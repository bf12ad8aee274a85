import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatBuildWarnings } from '../../../src/content/report/format';
import { FORMAT_1, FORMAT_2, FORMAT_3 } from '../../support/content-fixture';
import { contentWith } from '../../support/read-fixture';

test.each([FORMAT_1, FORMAT_2, FORMAT_3])(
  '%s builds unedited, with its statements, its team and its policy',
  async (from) => {
    const { contents, findings } = await contentWith({}, from).loadSite();
    const { emergency, insights, team, 'privacy-policy': policy } = contents[0].pages;

    expect(formatBuildWarnings(findings)).toBe('');
    expect(team.groups.map(({ size, members }) => [size, members.length])).toEqual([
      ['large', 2],
      ['medium', 3],
      ['small', 12],
    ]);
    expect(policy.hero.lead).toMatch(
      /^This site sets no cookies .* nothing\. We learn who you are/,
    );
    expect(JSON.stringify(policy)).toMatch(/Would count visits.*Job applications/);
    expect(emergency.deadlines.alsoTell.gdpr).toMatch(/^Under GDPR, also tell the people affected/);
    expect(insights.closing.description).toBe('Ask it. A consultant answers.');
  },
);

test('a section that an older folder has deleted stays deleted', async () => {
  const fixture = contentWith({}, FORMAT_1);
  fixture.edit('en/pages/emergency.yaml', (page) => delete page.deadlines);
  fixture.edit('en/pages/nis2.yaml', ({ closing }) => closing.actions.pop());
  expect((await fixture.content()).pages.emergency.deadlines).toBeUndefined();
});

test("in today's format, a statement about the law has no default", async () => {
  const fixture = contentWith({}, FORMAT_1);
  fixture.edit('site.yaml', (site) => (site.format = 3));
  expect(await fixture.faults()).toContainEqual(expect.stringContaining('Add "alsoTell:"'));
});

test('an older third language builds, and is told which words it lacks', async () => {
  const fixture = contentWith({}, FORMAT_1);
  cpSync(join(fixture.dir, 'en'), join(fixture.dir, 'sv'), { recursive: true });
  fixture.edit('site.yaml', (site) => (site.languages = ['sv']));
  expect(await fixture.blockers()).toContainEqual(
    expect.stringMatching(/^sv\/pages\/service.yaml:\d+ This shows in English: "Price"/),
  );
  expect((await fixture.content()).search.synonyms).toEqual([]);
});

test('a fault in a released team is reported on its own line', async () => {
  const fixture = contentWith({}, FORMAT_3);
  fixture.write(
    'en/pages/team.yaml',
    readFileSync(`${FORMAT_3}/en/pages/team.yaml`, 'utf8').replace('portrait-04', 'portrait-40'),
  );
  expect(await fixture.faults()).toEqual([
    expect.stringMatching(/^en\/pages\/team.yaml:39 There is no image/),
  ]);
});
