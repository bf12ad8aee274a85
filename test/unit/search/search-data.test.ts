import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createTextGenerator } from '../../../bench/text-generator';
import { readContent } from '../../../src/content/.server/read-content';
import { abridge } from '../../../src/content/.server/views/abridge';
import { buildSearchData } from '../../../src/content/.server/views/search-data';
import { localise } from '../../../src/i18n/addresses';
import { createFinder } from '../../../src/search/find';
import { entry } from '../../support/search';
import { FIXTURE } from '../../support/sites';

const { contents } = await readContent(FIXTURE);

describe.each(contents)('the index in $language.code', async (content) => {
  const data = buildSearchData(content);
  const find = await createFinder(data);
  const toPage = (href = '') => localise(href, content.language).split('#')[0];

  test('has each label of the menus lead to its page', () => {
    const { navigation: bar, footer } = content.ui;
    for (const { label, href } of [
      ...bar.buyerLinks,
      ...bar.aboutLinks,
      ...footer.legalLinks,
      ...footer.groups.flatMap(({ links }) => links),
      { label: bar.allServices, href: '/services' },
      { label: bar.contactInBar, href: '/contact' },
      { label: bar.contactInMenu, href: '/contact' },
      { label: bar.emergency, href: '/emergency' },
      { label: content.pages.insights.link, href: '/insights' },
    ])
      expect.soft(toPage(find(label)[0]?.href), label).toBe(toPage(href));
  });

  test('leads to the measure of NIS2 that is asked for', () => {
    expect(find(`NIS2 ${content.pages.nis2!.measures.d.title}`)[0]?.href).toBe('/nis2#measure-d');
  });

  test('leads to the answer of each question', () => {
    content.pages.contact.faq!.items.forEach(({ question }, index) =>
      expect(find(question).map(({ href }) => href)).toContain(`/contact#faq-${index + 1}`),
    );
  });

  test('stays under 300 kB gzipped with 300 articles, and keeps what is rare in each', () => {
    const sentences = data.entries.flatMap(({ passages }) => passages.map(({ text }) => text));
    const write = createTextGenerator(sentences);
    const articles = Array.from({ length: 300 }, (_, number) =>
      entry(write('A title of some seven or eight words'), {
        kind: 'insight',
        href: `/insights/${write('Four words of address').replaceAll(' ', '-')}`,
        description: write(content.services[0]!.description),
        passages: [...sentences.slice(number, number + 70).map(write), `On rarity${number}.`],
      }),
    );
    const entries = abridge([...data.entries, ...articles]);
    expect(gzipSync(JSON.stringify({ ...data, entries })).length).toBeLessThan(300_000);
    expect(entries.at(-1)?.passages).toContainEqual({ text: 'On rarity299.' });
  });
});

test('a few insights are searched whole', () => {
  const entries = [entry('Long', { kind: 'insight', passages: Array(900).fill('A sentence.') })];
  expect(abridge(entries)).toEqual(entries);
});
