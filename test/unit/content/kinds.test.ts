import { expect, test } from 'vitest';
import * as z from 'zod';
import { buildSearchData } from '../../../src/content/.server/views/search-data';
import { KINDS } from '../../../src/content/kinds/kinds';
import { buildRoutes } from '../../../src/routes';
import { markdown, serviceId, text } from '../../../src/schemas/content/fields';
import { markdownFile } from '../../support/content-fixture';
import { contentWith, readCached } from '../../support/read-fixture';

const WEBINAR = { service: 'mdr', body: 'Ask {brand}.' };

test.each([
  ['yaml', 'spring.yaml', { title: 'Spring', description: 'About Spring.', ...WEBINAR }],
  ['markdown', 'spring.md', markdownFile('Spring', { service: WEBINAR.service }, WEBINAR.body)],
])('one definition and one route add a kind of content in %s', async (format, name, file) => {
  const webinars = {
    folder: 'webinars',
    format,
    schema: z.strictObject({ title: text, description: text, service: serviceId, body: markdown }),
    path: '/webinars',
    route: 'webinar',
    label: 'page',
  };
  const { dir } = contentWith({
    [`en/webinars/${name}`]: file,
    'en/pages/news.md': markdownFile('News', {}, '[Join](/webinars/spring)'),
  });
  const { contents } = await readCached(dir, { kinds: { ...KINDS, webinars } });

  expect(contents[0].webinars).toMatchObject([
    { id: 'spring', body: [['p', {}, 'Ask Fyrkat Security.']] },
  ]);
  expect(JSON.stringify(buildRoutes(contents))).toContain('pages/webinar/route.tsx');
  expect(buildSearchData(contents[0]).entries).toContainEqual(
    expect.objectContaining({ title: 'Spring', href: '/webinars/spring' }),
  );
});
