import { localise } from '../../i18n/addresses.ts';
import type { Language } from '../../i18n/languages.ts';
import type { PageAddress } from '../../schemas/content/page.ts';
import { listMembers } from '../../schemas/content/pages/team.ts';
import { listFilesIn } from '../input.ts';
import { filterByType, findByType } from '../kinds/entry-types.ts';
import { FEED_PATH, KINDS } from '../kinds/kinds.ts';
import type { Entry } from '../validate/validate-file.ts';
import type { ValidatedFolder } from '../validate/validate.ts';
import type { Targets } from './links.ts';
import { listPages } from './pages.ts';
import { listAliases, listSlugs } from './slugs.ts';

/** The pages, ids and names in one language that a reference can point to. */
export interface LocaleIndex extends Targets {
  language: Language;
  pages: PageAddress[];
  /** These three are undefined while their file has an error. References to them then go unchecked. */
  categories?: string[];
  questions?: string[];
  members?: string[];
}

export function indexLocale(
  { settings, input, files: all }: ValidatedFolder,
  language: Language,
  entries: Entry[],
): LocaleIndex {
  const pages = listPages(entries, settings);
  const slugs = listSlugs(
    pages,
    all.filter(({ code }) => code === language.code),
  );
  const feed = pages.some(({ path }) => path === KINDS.insights.path) ? [FEED_PATH] : [];
  const files = listFilesIn(input, 'files').map(([name]) => `/files/${name}`);
  const categories = findByType(entries, 'categories');
  const team = findByType(entries, 'pages/team');
  return {
    language: { ...language, slugs },
    pages: pages.map((page) => ({ ...page, aliases: listAliases(page.path, slugs) })),
    downloads: ['/hotline.vcf', '/.well-known/security.txt', ...feed, ...files],
    serviceIds: filterByType(entries, 'services').map(({ id }) => id),
    categories: categories ? categories.parsed?.map(({ id }) => id) : [],
    questions: findByType(entries, 'questions')?.parsed?.map(({ id }) => id),
    members: team && !team.parsed ? undefined : listMembers(team?.parsed).map(({ name }) => name),
  };
}

/** Every language's targets, by the address that a visitor sees: `/da/kontakt`. */
export const mergeTargets = (locales: LocaleIndex[]): Targets => ({
  pages: locales.flatMap(({ pages, language }) =>
    pages.map(({ path, aliases = [], anchors }) => {
      const address = localise(path, language);
      const every = [path, ...aliases].map((each) => localise(each, { base: language.base }));
      return { path: address, aliases: every.filter((each) => each !== address), anchors };
    }),
  ),
  downloads: locales.flatMap(({ downloads, language }) =>
    downloads.map((path) => localise(path, language)),
  ),
  serviceIds: locales.flatMap(({ serviceIds }) => serviceIds),
});

/** An index of what is live, and one of all that exists. A name that only the second has is held. */
export interface Indexes<Index> {
  live: Index;
  all: Index;
}
