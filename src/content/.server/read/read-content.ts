import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { languagesOf } from '../../../i18n/languages.ts';
import type { Content } from '../../../schemas/content/files.ts';
import { languageCodes } from '../../../schemas/content/site.ts';
import { disagreements } from '../check/agreement.ts';
import { ContentError, withoutEchoes, type Fault } from '../check/faults.ts';
import { readRedirects, type Redirect } from '../check/redirects.ts';
import { readDownloads } from './downloads.ts';
import { readFolder } from './folder.ts';
import { imageField, type Assets } from './images.ts';
import { readLanguage } from './read-language.ts';
import { faultAt, valueAt, type Source } from './source.ts';

export interface Reading {
  /** One whole site for each language, of which the first is at the root. */
  contents: [Content, ...Content[]];
  assets: Assets;
  redirects: Redirect[];
  /** By name without the extension: `site`, `en/pages/home`. */
  sources: Map<string, Source>;
  /** What an editor should know, though the site builds. */
  warnings: Fault[];
}

/** Pictures, downloads, and the folders of languages, shown or not. */
const READ_ELSEWHERE = /^(images|files|[a-z]{2})\//;

function languagesIn(dir: string, site: Source | undefined): { codes: string[]; faults: Fault[] } {
  // A faulty list is reported with the rest of site.yaml, which any language will do to check.
  const { data: named } = languageCodes.safeParse(valueAt(site?.data, ['languages']));
  const wanted =
    (site && named) ?? ['en', 'da'].filter((code) => existsSync(join(dir, code))).slice(0, 1);
  const absent = wanted.filter((code) => !existsSync(join(dir, code)));
  return {
    codes: wanted.filter((code) => !absent.includes(code)),
    faults: absent.flatMap((code) =>
      site
        ? faultAt(
            site,
            ['languages'],
            `There is no folder "${code}". Add it, or list only the languages that have one: languages: [da].`,
          )
        : [],
    ),
  };
}

/** Reads and checks a content folder. Throws a `ContentError` that lists every fault. */
export async function readContent(dir: string, withDrafts = false): Promise<Reading> {
  const root = readFolder(dir, ['site'], READ_ELSEWHERE);
  if (!root.names.has('site')) {
    root.faults.push({
      file: join(dir, 'site.yaml'),
      message: 'This file is missing. Restore it.',
    });
  }
  const site = root.sources.get('site');
  const { codes, faults: languageFaults } = languagesIn(dir, site);

  const assets: Assets = new Map();
  const skipped = readDownloads(join(dir, 'files'), assets);
  const common = {
    dir,
    site,
    codes,
    withDrafts,
    downloads: [...assets.keys()],
    image: imageField(join(dir, 'images'), assets),
  };
  const readings = await Promise.all(
    languagesOf(codes).map((language) => readLanguage(language, common)),
  );

  const dead = readings.map((reading) => reading.deadNoticeLink);
  const faults = withoutEchoes(root.faults, [
    ...(dead.every(({ length }) => length > 0) ? (dead[0] ?? []) : []),
    ...languageFaults,
    ...readings.flatMap((reading) => reading.faults),
  ]);
  const [first, ...others] = readings.flatMap(({ content }) => content ?? []);
  if (!site || !first || faults.length > 0) throw new ContentError(faults);

  const moved = readRedirects(site, [first, ...others], common.downloads);
  if (moved.faults.length > 0) throw new ContentError(moved.faults);

  const sources = new Map(root.sources);
  readings.forEach((reading, index) => {
    for (const [name, source] of reading.sources) sources.set(`${codes[index]}/${name}`, source);
  });
  const warnings = [
    ...skipped,
    ...readings.flatMap((reading) => reading.warnings),
    ...others.flatMap((other) => disagreements(first, other, sources)),
  ];
  return { contents: [first, ...others], assets, redirects: moved.redirects, sources, warnings };
}
