import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildWarnings } from '../../../src/content/findings';
import { FORMAT_1, FORMAT_2 } from '../../support/content-fixture';
import { contentWith } from '../../support/read-fixture';

test.each([FORMAT_1, FORMAT_2])(
  '%s keeps the statements that it never had to give',
  async (from) => {
    const { contents, findings } = await contentWith({}, from).loadSite();
    const { emergency, insights } = contents[0].pages;

    expect(buildWarnings(findings)).toBe('');
    expect(emergency.deadlines.alsoTell.gdpr).toMatch(/^Under GDPR, also tell the people affected/);
    expect(insights.closing.description).toBe('Ask it. A consultant answers.');
  },
);

test('a section that an older folder has deleted stays deleted', async () => {
  const fixture = contentWith();
  fixture.edit('en/pages/emergency.yaml', (page) => delete page.deadlines);
  fixture.edit('en/pages/nis2.yaml', ({ closing }) => closing.actions.pop());
  expect((await fixture.content()).pages.emergency.deadlines).toBeUndefined();
});

test("in today's format, a statement about the law has no default", async () => {
  const fixture = contentWith();
  fixture.edit('site.yaml', (site) => (site.format = 3));
  expect(await fixture.faults()).toContainEqual(expect.stringContaining('Add "alsoTell:"'));
});

test('an older third language builds, and is told which words it lacks', async () => {
  const fixture = contentWith();
  cpSync(join(fixture.dir, 'en'), join(fixture.dir, 'sv'), { recursive: true });
  fixture.edit('site.yaml', (site) => (site.languages = ['sv']));
  expect(await fixture.blockers()).toContainEqual(
    expect.stringMatching(/^sv\/pages\/service.yaml:\d+ This shows in English: "Price"/),
  );
  expect((await fixture.content()).search.synonyms).toEqual([]);
});
