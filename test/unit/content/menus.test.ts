import { expect, test } from 'vitest';
import { filterBySeverity } from '../../../src/content/findings';
import { smallSiteWith } from '../../support/read-fixture';

test('a deleted page leaves the menus, and each link to it is named', async () => {
  const fixture = smallSiteWith();
  fixture.remove('en/pages/team.yaml');
  fixture.edit('en/services/web-app.yaml', (service) => delete service.contact);
  fixture.remove('en/pages/nis2.yaml');
  fixture.edit('en/pages/services.yaml', (page) => delete page.closing);
  const { ui, search } = await fixture.content();

  expect(JSON.stringify([ui, search])).not.toMatch(/"\/(team|nis2)"/);
  expect(ui.navigation.aboutLinks).toEqual([{ label: 'Careers', href: '/careers' }]);
  expect(
    (await fixture.findings())
      .filter(({ code }) => code === 'dead-menu-link')
      .map(({ file, values }) => `${file} ${values.cause.values.path}`),
  ).toEqual(
    expect.arrayContaining([
      'data/en/search.yaml /nis2',
      'data/en/ui.yaml /team',
      'data/en/ui.yaml /nis2',
    ]),
  );
});

test.each(['/contcat', '/services/pentest', '/contact#no-such'])(
  '%s in a menu is treated as a deleted page is: left out, and refused by the launch check',
  async (href) => {
    const fixture = smallSiteWith();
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
