import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { getContent } from '../../src/content/.server/content';
import { buildSearchData } from '../../src/content/.server/views/search-data';
import { testService } from '../support/content-fixture';
import { contentWith } from '../support/read-fixture';
import { link } from '../support/render';
import { hrefs, show, use, isolateContent } from '../support/show-page';

const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30"/>';
const BOOKING = 'https://calendar.holm.test/meeting?length=30';

isolateContent();

test('a service shows its body, its questions, its consultant and the booking link', async () => {
  const folder = contentWith({
    'images/map.svg': LOGO,
    'files/list.txt': 'A list',
    'en/services/cloud.yaml': testService({
      body: '## Before we start\n\n[Ask {brand}](/contact) or take [the list](/files/list.txt).\n\n![A map](map.svg)',
      faq: [{ question: 'Is it <b>safe</b>?', answer: 'Nothing gets unplugged.' }],
      contact: 'Anna Holm',
    }),
  });
  folder.edit('site.yaml', (site) => (site.booking = BOOKING));
  folder.edit('en/pages/team.yaml', ({ groups }) =>
    groups[2].members.push({
      name: 'Anna Holm',
      role: 'Tester',
      phone: '0045 20 30 40 50',
      email: 'anna@holm.test',
    }),
  );
  use(folder);
  const content = await getContent();
  const direct = ['tel:+4520304050', 'mailto:anna@holm.test'];

  expect(await show('/services/cloud')).toEqual(
    expect.arrayContaining(['Before we start', 'Questions and answers']),
  );
  expect(link(`Ask ${content.site.brand}`)).toHaveAttribute('href', '/contact');
  expect(hrefs()).toEqual(expect.arrayContaining(['/files/list.txt', ...direct]));
  expect(screen.getByRole('img', { name: 'A map' })).toHaveAttribute('width', '90');
  expect(screen.getByRole('heading', { name: 'Is it <b>safe</b>?' })).toBeVisible();
  const entry = buildSearchData(content).entries.find(({ href }) => href === '/services/cloud');
  expect(JSON.stringify(entry)).toMatch(/Before we start.*Nothing gets unplugged/);

  await show('/team');
  expect(hrefs()).toEqual(expect.arrayContaining(direct));
  for (const path of ['/contact', '/services/mdr', '/services/penetration']) {
    await show(path);
    expect(link('Book a meeting')).toHaveAttribute('href', BOOKING);
  }
  expect(await show('/services/mdr')).not.toContain('Questions and answers');
});

test('a mistake in a body, a booking address or a number is named with its line', async () => {
  const folder = contentWith();
  folder.edit('site.yaml', (site) => (site.booking = 'calendar.holm.test'));
  expect(await folder.faults()).toEqual([expect.stringMatching(/^site.yaml:\d+ .*https:/)]);

  folder.edit('site.yaml', (site) => delete site.booking);
  const service = { body: 'Words.\n\nA [link](/contatc).\n', ...testService() };
  folder.write('en/services/cloud.yaml', service);
  folder.edit(
    'en/pages/team.yaml',
    ({ groups }) => (groups[2].members[0].phone = '+45 20 30 40 5'),
  );
  expect(await folder.faults()).toEqual([
    expect.stringMatching(/^en\/services\/cloud.yaml:4 .*"\/contact"/),
  ]);
  expect(await folder.blockers()).toContainEqual(expect.stringContaining('a digit is missing'));
});

test('the home page shows client logos by name, with a link where one is given', async () => {
  const folder = contentWith({ 'images/logo.svg': LOGO });
  const items = [
    { name: 'Holm', image: 'logo.svg', link: 'https://holm.test/' },
    { name: 'Berg', image: 'logo.svg' },
  ];
  folder.edit('en/pages/home.yaml', (home) => (home.clients = { title: 'Our clients', items }));
  use(folder);
  expect(await show('/')).toContain('Our clients');
  expect(link('Holm')).toHaveAttribute('href', 'https://holm.test/');
  expect(screen.getByRole('img', { name: 'Berg' }).closest('a')).toBeNull();
});
