import { expect, test } from 'vitest';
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
    (await fixture.warnings()).map((line) => /^\S+ There is no page "\S+"/.exec(line)[0]),
  ).toEqual([
    'en/search.yaml:18 There is no page "/nis2"',
    'en/ui.yaml:15 There is no page "/team"',
    'en/ui.yaml:40 There is no page "/nis2"',
    'en/ui.yaml:46 There is no page "/team"',
    'en/ui.yaml:9 There is no page "/nis2"',
  ]);
});

test.each(['/contcat', '/services/mrd', '/contact#no-such'])(
  '%s in a menu is a fault',
  async (href) => {
    const fixture = contentWith();
    fixture.edit('en/ui.yaml', ({ navigation }) =>
      navigation.aboutLinks.push({ label: 'A', href }),
    );
    expect(await fixture.faults()).toEqual([expect.stringMatching(/^en\/ui.yaml:\d+ /)]);
  },
);
