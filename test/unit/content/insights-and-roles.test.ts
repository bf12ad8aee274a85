import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { buildAtomFeed } from '../../../src/content/.server/views/feed';
import { getServiceInsights, getLatestInsights } from '../../../src/content/.server/views/insights';
import { buildJobPostings } from '../../../src/content/.server/views/roles';
import { markdownFile, REBRANDED_SITE } from '../../support/content-fixture';
import { smallSiteWith } from '../../support/read-fixture';

const titles = (teaser) => teaser.items.map(({ title }) => title);

test('the home page gets the latest three, and a service those that name it', async () => {
  const files = [1, 2, 3, 4, 5, 6, 7, 8].map((day) => [
    `en/insights/day-${day}.md`,
    markdownFile(`Day ${day}`, {
      date: `${day} May 2026`,
      services: [day === 7 ? 'web-app' : 'mdr'],
    }),
  ]);
  const content = await smallSiteWith(Object.fromEntries(files)).content();

  expect(titles(getLatestInsights(content))).toEqual(['Day 8', 'Day 7', 'Day 6']);
  expect(titles(getServiceInsights(content, 'web-app'))).toEqual(['Day 7']);
  expect(getServiceInsights(content, 'mdr').more.href).toBe('/insights?service=mdr');
  expect(getServiceInsights(content, 'phishing')).toBeUndefined();
});

test('a title stays text in the feed', async () => {
  const title = '<b>R&D</b> &amp; ]]> "so"';
  const content = await smallSiteWith({
    'en/insights/a.md': markdownFile(title, { date: '2026-03-05' }),
  }).content();
  const { document } = new JSDOM(buildAtomFeed(content), { contentType: 'application/xml' }).window;

  expect(document.querySelector('entry title').textContent).toBe(title);
  expect(document.querySelector('feed > updated').textContent).toBe('2026-03-05T00:00:00Z');
  expect(document.querySelector('entry link').getAttribute('href')).toBe(
    'https://fyrkat.example/insights/a',
  );
});

test('only a real, open role is a job posting', async () => {
  const fields = { date: '2026-03-05', closes: '2026-04-01', employment: 'part-time' };
  const content = await smallSiteWith({
    'site.yaml': { ...REBRANDED_SITE, format: undefined },
    'en/roles/invented.md': markdownFile('Invented', { ...fields, sample: true }),
    'en/roles/real.md': markdownFile('Real', fields, 'Break <things>.'),
  }).content();
  const [invented, real] = content.roles;
  const postings = (role, now) => buildJobPostings(content, role, Date.parse(now));

  expect(postings(real, '2026-04-01T12:00Z')).toMatchObject([
    {
      '@type': 'JobPosting',
      title: 'Real',
      description: 'About Real.\nBreak &lt;things>.',
      datePosted: '2026-03-05',
      validThrough: '2026-04-01T23:59:59',
      employmentType: 'PART_TIME',
      hiringOrganization: { name: REBRANDED_SITE.brand },
      jobLocation: {
        address: { addressLocality: REBRANDED_SITE.office.city, addressCountry: 'DK' },
      },
    },
  ]);
  expect(postings(real, '2026-04-02T12:00Z')).toEqual([]);
  expect(postings(invented, '2026-04-01T12:00Z')).toEqual([]);
});
