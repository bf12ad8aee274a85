import { localise } from '../../i18n/addresses.ts';
import type { Language } from '../../i18n/languages.ts';
import type { PageAddress } from '../../schemas/content/page.ts';
import type { SiteSettings } from '../../schemas/content/site.ts';
import type { Finding } from '../findings.ts';
import { FEED_PATH, KINDS } from '../kinds/kinds.ts';
import type { Folder } from '../load/source.ts';
import type { Entry } from '../validate/validate-file.ts';
import { discloseAnalytics } from './disclose-analytics.ts';
import { readDownloads } from './downloads.ts';
import { imageResolver, type ImageResolver } from './images.ts';
import type { Targets } from './links.ts';
import { listPages } from './pages.ts';
import { buildPlaceholders } from './placeholders.ts';
import { resolveRedirects, type Redirect } from './redirects.ts';
import { resolversFor } from './references.ts';
import type { Assets } from './resolution.ts';
import { resolveEntry } from './resolve-entry.ts';

/** The site in one language, whether or not it has errors. */
export interface LocaleContent extends Targets {
  language: Language;
  /** site.yaml, as this language has it. */
  settings: Entry<SiteSettings>;
  entries: Entry[];
  pages: PageAddress[];
}

export interface ResolvedSite {
  locales: LocaleContent[];
  assets: Assets;
  redirects: Redirect[];
  /** Those that belong to no entry. */
  findings: Finding[];
}

async function resolveLocale(
  folder: Folder<Entry>,
  language: Language,
  files: string[],
  image: ImageResolver,
): Promise<LocaleContent> {
  const { code } = language;
  const own = folder.files.filter((file) => file.code === code);
  const pages = listPages(own, folder.settings);
  const feed = pages.some(({ path }) => path === KINDS.insights.path) ? [FEED_PATH] : [];
  const targets = {
    pages,
    downloads: ['/hotline.vcf', '/.well-known/security.txt', ...feed, ...files],
    serviceIds: own.flatMap(({ kind, id }) => (kind === KINDS.services ? id : [])),
  };
  const context = { code, resolvers: resolversFor(own, targets, image, folder.input) };

  const brand = folder.settings.texts.find(({ path }) => path[0] === 'brand')?.text;
  const known = { ...context, placeholders: brand ? { brand } : undefined };
  const settings = (await resolveEntry(folder.settings, known)) as Entry<SiteSettings>;
  const site = settings.value;
  const placeholders = site && buildPlaceholders(site);
  const entries = await Promise.all(
    own.map((entry) => resolveEntry(entry, { ...context, placeholders })),
  );
  return { ...targets, language, settings, entries: discloseAnalytics(entries, site?.analytics) };
}

/** Every language's targets, by the address that a visitor sees: `/da/contact`. */
const allTargets = (locales: LocaleContent[]): Targets => ({
  pages: locales.flatMap(({ pages, language }) =>
    pages.map((page) => ({ ...page, path: localise(page.path, language.base) })),
  ),
  downloads: locales.flatMap(({ downloads, language }) =>
    downloads.map((path) => localise(path, language.base)),
  ),
  serviceIds: locales.flatMap(({ serviceIds }) => serviceIds),
});

/** The fourth stage: placeholders, ids, links, icons, images and redirects. */
export async function resolve(folder: Folder<Entry>): Promise<ResolvedSite> {
  const assets: Assets = new Map();
  const skipped = readDownloads(folder.input, assets);
  const files = [...assets.keys()];
  const image = imageResolver(folder.input, assets);
  const locales = await Promise.all(
    folder.languages.map((language) => resolveLocale(folder, language, files, image)),
  );
  const { redirects, findings } = resolveRedirects(folder.settings, allTargets(locales));
  return {
    locales,
    assets,
    redirects,
    findings: [...folder.findings, ...folder.settings.findings, ...skipped, ...findings],
  };
}
