import { expect, test } from 'vitest';
import { filterBySeverity } from '../../../src/content/findings';
import { contentWith } from '../../support/read-fixture';

test('a deleted page leaves the menus, and each link to it is named', async () => {
  const fixture = contentWith();
  fixture.remove('en/pages/team.yaml');
  fixture.remove('en/pages/nis2.yaml');
  fixture.edit('en/pages/services.yaml', (page) => delete page.closing);
  const { ui, search } = await fixture.content();

  expect(JSON.stringify([ui, search])).not.toMatch(/"\/(team|nis2)"/);
  expect(ui.navigation.aboutLinks).toEqual([{ label: 'Careers', href: '/careers' }]);
  expect(
    (await fixture.warnings()).map((line) => line.replace(/ .*(There is no page "\S+").*/, ' $1')),
  ).toEqual([
    'en/search.yaml:18 There is no page "/nis2"',
    'en/ui.yaml:15 There is no page "/team"',
    'en/ui.yaml:40 There is no page "/nis2"',
    'en/ui.yaml:46 There is no page "/team"',
    'en/ui.yaml:9 There is no page "/nis2"',
  ]);
});

test.each(['/contcat', '/services/pentest', '/contact#no-such'])(
  '%s in a menu is treated as a deleted page is: left out, and refused by the launch check',
  async (href) => {
    const fixture = contentWith();
    fixture.edit('en/ui.yaml', ({ navigation }) =>
      navigation.aboutLinks.push({ label: 'A', href }),
    );
    const { contents, findings } = await fixture.loadSite();
    expect(JSON.stringify(contents[0].ui)).not.toContain(href);
    expect(filterBySeverity(findings, 'blocker')).toMatchObject([
      {
        path: ['navigation', 'aboutLinks', 2, 'href'],
        message: expect.stringContaining('left out'),
      },
    ]);
  },
);
