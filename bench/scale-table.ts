import path from 'node:path';
import type { Browser } from '@playwright/test';
import { getContent } from '../src/content/.server/content';
import { measureArticleFiles } from './article-table';
import { buildSite, type Build } from './build-site';
import { growContent } from './grow-content';
import type { Options } from './options';
import { measurePageWeight } from './page-weight';
import { markIfMissed, kilobytes, table } from './report';
import { withServer } from './serve';

const FACTOR = 10;
const ARTICLES = 30;
const MAX_WEIGHT_GROWTH = 1.1;
const MAX_BUILD_GROWTH = { services: 10, articles: 5 };

const seconds = (value: number) => `${value.toFixed(1)} s`;

function formatGrowth(small: number, large: number, show: typeof seconds, limit: number) {
  const ratio = large / small;
  return [`${show(small)} → ${show(large)}`, markIfMissed(`${ratio.toFixed(2)} ×`, ratio <= limit)];
}

export async function measureScaling(
  browser: Browser,
  site: Build,
  scratch: string,
  { servicePage, port }: Options,
): Promise<string> {
  async function buildGrown(collection: 'services' | 'insights', count: number) {
    const content = path.join(scratch, `${count}-${collection}`);
    await growContent(content, collection, count);
    return buildSite(`${content}-site`, content);
  }

  const weigh = ({ dir }: Build) =>
    withServer(
      dir,
      port,
      async (origin) => (await measurePageWeight(browser, origin + servicePage)).total,
    );

  const row = async (name: 'services' | 'articles', count: number, small: Build, large: Build) => [
    `${count} → ${count * FACTOR} ${name}`,
    ...formatGrowth(small.seconds, large.seconds, seconds, MAX_BUILD_GROWTH[name]),
    ...formatGrowth(await weigh(small), await weigh(large), kilobytes, MAX_WEIGHT_GROWTH),
  ];

  const services = (await getContent()).services.length;
  const manyServices = await buildGrown('services', services * FACTOR);
  const fewArticles = await buildGrown('insights', ARTICLES);
  const manyArticles = await buildGrown('insights', ARTICLES * FACTOR);
  const builds = table(
    'Ten times the content (✗ misses its target)',
    ['Content', 'Build time', 'Growth', `Weight of ${servicePage}`, 'Growth'],
    [
      await row('services', services, site, manyServices),
      await row('articles', ARTICLES, fewArticles, manyArticles),
    ],
  );
  return `${builds}\n${measureArticleFiles(fewArticles.dir, manyArticles.dir)}`;
}
