import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { getContent } from '../../src/content/.server/content';
import { buildShell } from '../../src/content/.server/views/shell';
import { testService } from '../support/content-fixture';
import { hrefs, show, isolateContent } from '../support/show-page';

isolateContent();

/** The fixture with one service for each of these lines, of which the home page names only `named`. */
async function firmWith(lines, named = []) {
  const content = await getContent();
  content.services = lines.map((line, index) => ({
    ...testService({ title: `Service ${index}`, icon: [], line }),
    id: `s${index}`,
  }));
  const { home } = content.pages;
  home.expertise.blocks = [];
  home.tests.services = named;
  home.programmes.services = [];
  return content;
}

const shownServices = () => hrefs().flatMap((href) => /^\/services\/(.+)/.exec(href)?.[1] ?? []);

test('the home page shows every service of a small firm, the named ones first', async () => {
  await firmWith(['defensive', 'offensive', 'awareness', 'offensive'], ['s3']);
  await show('/');
  expect(shownServices()).toEqual(['s3', 's1', 's0', 's2']);
});

test('the home page of a large firm fills a row, and no more', async () => {
  await firmWith(Array(13).fill('offensive'), ['s9']);
  await show('/');
  expect(shownServices()).toEqual(['s9', 's0', 's1']);
});

test('the home page has no empty section, and names no line that the firm lacks', async () => {
  const { pages, ui } = await firmWith(['defensive']);
  const headings = await show('/');
  expect(headings).toContain(pages.home.programmes.title);
  expect(headings).not.toContain(pages.home.tests.title);
  expect(headings).not.toContain(pages.home.expertise.title);
  expect(screen.getByText(ui.lines.defensive)).toBeInTheDocument();
  expect(screen.queryByText(ui.lines.offensive)).toBeNull();
});

test('a firm without services has no empty list in its menu or on its pages', async () => {
  const content = await firmWith([]);
  const { home, services } = content.pages;
  expect(buildShell(content, [content]).menu).toEqual([]);
  expect(await show('/')).not.toContain(home.programmes.title);
  expect(await show('/services')).toEqual([services.closing.title]);
});

test('a list that has been deleted leaves its services to the other', async () => {
  const { pages } = await firmWith(['offensive', 'defensive']);
  delete pages.home.tests;
  await show('/');
  expect(shownServices()).toEqual(['s0', 's1']);
});

test('the Offensive security page leaves out its offerings when none is live', async () => {
  const { offerings } = (await getContent()).pages.penetration;
  offerings.items = [];
  expect(await show('/services/penetration')).not.toContain(offerings.title);
});

test('without the next steps, the careers form keeps its heading and its anchor', async () => {
  const { careers } = (await getContent()).pages;
  delete careers.nextSteps;
  expect(await show('/careers')).toContain(careers.form.title);
  expect(document.getElementById('application-form')).toContainElement(screen.getByRole('form'));
});

test('people without a group or a photo stand under the page’s name, with their initials', async () => {
  const { team } = (await getContent()).pages;
  Object.assign(team, { groups: [], members: [{ name: 'Åse Marie Holm', role: 'Founder' }] });
  expect((await show('/team'))[0]).toBe(team.meta.title);
  expect(screen.getByRole('heading', { level: 3 }).closest('li')).toHaveTextContent(/^ÅH/);
});

test.each([
  'team',
  'careers',
  'contact',
  'quote',
  'nis2',
  'services',
  'terms',
  'services/mdr',
  'trust',
  'insights',
  'insights/active-directory-checks',
  'careers/penetration-tester',
])('/%s can show certifications', async (path) => {
  const { pages, services, documents, insights, roles } = await getContent();
  const page =
    pages[path] ??
    [...services, ...documents, ...insights, ...roles].find(({ id }) => path.endsWith(id));
  page.certifications = { title: 'Our badges', items: [{ label: 'ISO 27001' }] };
  expect(await show(`/${path}`)).toContain('Our badges');
});

test('the home page’s reasons lead on to their links', async () => {
  (await getContent()).pages.home.reasons.links = [{ label: 'Proof', href: '/trust' }];
  await show('/');
  expect(screen.getByRole('link', { name: 'Proof' })).toHaveAttribute('href', '/trust');
});
