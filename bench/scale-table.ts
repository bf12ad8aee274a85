import path from 'node:path';
import type { Browser } from '@playwright/test';
import { getContent } from '../src/content/.server/content';
import { startServer } from '../build/hosting/start-server';
import { buildSite, type Build } from './build-site';
import { growCatalogue } from './grow-catalogue';
import type { Options } from './options';
import { pageWeight } from './page-weight';
import { judged, kilobytes, table } from './report';

const FACTOR = 10;

const seconds = (value: number) => `${value.toFixed(1)} s`;
const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

function row(
  name: string,
  [small, large]: [number, number],
  show: typeof seconds,
  limit = Infinity,
) {
  if (small === 0) return [name, 'not measured'];
  const ratio = large / small;
  return [name, show(small), show(large), judged(`${ratio.toFixed(2)} ×`, ratio <= limit)];
}

export async function scaleTable(
  browser: Browser,
  small: Build,
  scratch: string,
  { servicePage, port }: Options,
): Promise<string> {
  async function weigh({ dir }: Build) {
    const { url, close } = await startServer(dir, port);
    return (await pageWeight(browser, url + servicePage).finally(close)).total;
  }

  const content = path.join(scratch, 'large-content');
  await growCatalogue(content, FACTOR);
  const large = await buildSite(path.join(scratch, 'large-site'), content);
  const count = (await getContent()).services.length;

  return table(
    'A larger catalogue (✗ misses its target)',
    ['Figure', `${count} services`, `${count * FACTOR} services`, 'Growth'],
    [
      row('Build time', [small.seconds, large.seconds], seconds, FACTOR),
      row('Peak memory of the build', [small.peakBytes, large.peakBytes], megabytes),
      row(`Weight of ${servicePage}`, [await weigh(small), await weigh(large)], kilobytes, 1.1),
    ],
  );
}
