import type { Feature } from '../../schemas/content/privacy.ts';
import type { Asset } from '../assets/asset.ts';
import { createCache } from '../cache.ts';
import type { Finding } from '../findings.ts';
import { listFilesIn } from '../input.ts';
import { findByType } from '../kinds/entry-types.ts';
import type { Entry } from '../validate/validate-file.ts';
import type { ValidatedFolder } from '../validate/validate.ts';
import { textAt, valueAt, type Path } from '../values.ts';
import { buildPlaceholders } from './placeholders.ts';
import { resolveRedirects, type Redirect } from './redirects.ts';
import type { ReferenceContext } from './references.ts';
import { resolveEntry, type ResolvedEntry } from './resolve-entry.ts';
import type { TextContext } from './resolve-text.ts';
import { indexLocale, mergeTargets, type LocaleIndex } from './site-index.ts';

/** The site in one language, whether or not it has errors. */
export interface LocaleContent extends LocaleIndex {
  /** site.yaml, as this language has it. */
  settings: ResolvedEntry<'site'>;
  entries: ResolvedEntry[];
  features: Feature[];
  /** What it would have if nothing were held back. */
  all: LocaleIndex;
}

export interface ResolvedSite {
  locales: LocaleContent[];
  /** The pictures and downloads that something live refers to, each with the field that does. */
  assets: (Asset & { file: string; path: Path })[];
  redirects: Redirect[];
  /** The sentences of the sample that the firm has found true. */
  confirmed: string[];
  findings: Finding[];
}

function listFeatures(settings: Entry<'site'>, entries: Entry[]): Feature[] {
  const features: (Feature | undefined)[] = [
    valueAt(settings.data, ['analytics']) ? 'visit-counts' : 'no-visit-counts',
    findByType(entries, 'pages/careers')?.parsed?.form && 'applications',
    findByType(entries, 'pages/quote') && 'quotes',
  ];
  return features.filter((feature) => feature !== undefined);
}

const cachedEntry = createCache<Promise<ResolvedEntry>>();
const cachedNumber = createCache<number>();
const lastContexts: Record<string, string> = {};
let filesSeen = 0;

/** All that an entry's resolution depends on, besides the entry. Assets count by object identity. */
function buildCacheKey({ input, site, locale, features, settings }: TextContext): string {
  const assets = ['images', 'files']
    .flatMap((folder) => listFilesIn(input, folder))
    .map(([name, file]) => [name, cachedNumber(file, '', () => filesSeen++)]);
  const context = JSON.stringify([input.dir, assets, site, locale, features, settings.data]);
  // Reuse the previous string if it is equal: every entry's cache then compares it by identity.
  const { code } = locale.live.language;
  if (lastContexts[code] !== context) lastContexts[code] = context;
  return lastContexts[code];
}

async function resolveLocale(
  unresolved: Entry<'site'>,
  own: Entry[],
  references: Omit<ReferenceContext, 'features'>,
): Promise<LocaleContent> {
  const { live, all } = references.locale;
  const features = listFeatures(unresolved, own);
  const context = { ...references, features, settings: unresolved };
  const brand = textAt(unresolved.data, ['brand']);
  const settings = await resolveEntry<'site'>(unresolved, {
    ...context,
    placeholders: brand ? { brand } : undefined,
  });
  const placeholders = settings.value && buildPlaceholders(settings.value, live.language.locale);
  const version = buildCacheKey(context);
  const entries = await Promise.all(
    own.map((entry) =>
      cachedEntry(entry, version, () => resolveEntry(entry, { ...context, placeholders })),
    ),
  );
  return { ...live, all, features, settings, entries };
}

/** The fifth stage: the placeholders, references and redirects of the entries that are live. */
export async function resolve(
  folder: ValidatedFolder,
  isLive: (entry: Entry) => boolean,
): Promise<ResolvedSite> {
  const { input, settings, confirmed } = folder;
  const indexes = folder.languages.map((language) => {
    const own = folder.files.filter(({ code }) => code === language.code);
    const entries = own.filter(isLive);
    return {
      entries,
      live: indexLocale(folder, language, entries),
      all: indexLocale(folder, language, own),
    };
  });
  const site = {
    live: mergeTargets(indexes.map(({ live }) => live)),
    all: mergeTargets(indexes.map(({ all }) => all)),
  };
  const context = { input, site, siteUrl: textAt(settings.data, ['url']) };

  const locales = await Promise.all(
    indexes.map(({ entries, ...locale }) =>
      resolveLocale(settings, entries, { ...context, locale }),
    ),
  );
  const entries = locales.flatMap((locale) => [locale.settings, ...locale.entries]);
  const { redirects, assets, findings } = await resolveRedirects(settings, context);
  return {
    locales,
    redirects,
    assets: [{ file: settings.file, assets }, ...entries].flatMap(({ file, assets: own }) =>
      own.map((asset) => ({ ...asset, file })),
    ),
    confirmed: confirmed.parsed?.confirmed ?? [],
    findings: [folder, settings, confirmed, { findings }, ...entries].flatMap(
      (each) => each.findings,
    ),
  };
}
