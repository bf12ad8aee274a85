import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { kilobytes, markIfMissed, table } from './report';

/** How much a file may grow. It is not 1, since the two builds list different newest articles. */
const TOLERANCE = 1.1;
const SEARCH_INDEX_LIMIT = 300_000;

function findRouteManifest(dir: string): string {
  const name = readdirSync(path.join(dir, 'assets')).find((each) => each.startsWith('manifest-'));
  if (!name) throw new Error(`${dir} has no route manifest.`);
  return `assets/${name}`;
}

/** The files that could grow with the articles, in a build with few and in one with many. */
export function measureArticleFiles(few: string, many: string): string {
  const measureBoth = (file: (dir: string) => string, compress: (bytes: Buffer) => Buffer) => {
    const measure = (dir: string) => compress(readFileSync(path.join(dir, file(dir)))).length;
    return [measure(few), measure(many)] as const;
  };

  function toRow(name: string, file: (dir: string) => string): string[] {
    const [small, large] = measureBoth(file, brotliCompressSync);
    return [name, kilobytes(small), markIfMissed(kilobytes(large), large <= small * TOLERANCE)];
  }

  const [small, large] = measureBoth(() => 'search-index.json', gzipSync);
  return table(
    'Files, with ten times the articles (✗ misses its target)',
    ['File', 'Before', 'After'],
    [
      toRow('The route manifest', findRouteManifest),
      toRow('/insights', () => 'insights.html'),
      toRow('The feed', () => 'insights.xml'),
      [
        'The search index, gzipped',
        kilobytes(small),
        markIfMissed(kilobytes(large), large < SEARCH_INDEX_LIMIT),
      ],
    ],
  );
}
