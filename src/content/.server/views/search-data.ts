import { applySlugs, faqAnchor } from '../../../i18n/addresses.ts';
import { withoutSoftHyphens } from '../../../i18n/soft-hyphens.ts';
import type { Page } from '../../../schemas/content/page.ts';
import type { SearchEntry } from '../../../schemas/content/search.ts';
import type { Content } from '../../kinds/content.ts';
import { listStrings, valueAt } from '../../values.ts';
import { abridge } from './abridge.ts';
import { extractPassages } from './page-text.ts';

/**
 * The names by which a search finds a page: its id and slug, its menu labels, and `pageNames`
 * in search.yaml.
 */
function listPageNames(
  { path, module }: Page,
  { ui, pages, categories, search, language }: Content,
): string[] {
  const { navigation: bar, footer } = ui;
  const link = applySlugs(path, language.slugs);
  const ends = [path, link].map((each) => each.replace(/.*\//, ''));
  const builtIn: Record<string, string[]> = {
    '/services': [bar.services, bar.allServices, ...categories.map(({ name }) => name)],
    '/insights': [pages.insights.link],
    '/contact': [bar.contactInBar, bar.contactInMenu, bar.contactInDrawer],
    '/emergency': [bar.emergency],
    '/privacy-policy': [footer.preferences],
  };
  const labels = [bar.buyerLinks, bar.aboutLinks, footer.legalLinks]
    .concat(footer.groups.map(({ links }) => links))
    .flatMap((links) => links.filter(({ href }) => href.split('#')[0] === link))
    .map(({ label }) => label);
  if (bar.about && bar.aboutLinks[0]?.href === link) labels.push(bar.about);
  const usual = listStrings(valueAt(search.pageNames, [module])).map(([, name]) => name);
  return [...new Set([...ends, ...labels, ...(builtIn[path] ?? []), ...usual])];
}

function toPageEntry(page: Page, content: Content): SearchEntry {
  const { description, keywords, kind, path, values } = page;
  // A service goes by its name in the catalogue, whatever heading its page has.
  const title = page.name;
  const shown = path === '/services' ? [values, content.categories] : values;
  return {
    title,
    description,
    keywords: [...keywords, ...listPageNames(page, content)].map(withoutSoftHyphens),
    passages: extractPassages(shown, [title, description], content.language.locale),
    kind,
    href: path,
    closes: page.closes,
  };
}

function listQuestionEntries({ pages }: Content): SearchEntry[] {
  return (pages.contact.faq?.items ?? []).map(({ question, answer, keywords }, index) => ({
    title: withoutSoftHyphens(question),
    description: withoutSoftHyphens(answer),
    keywords: keywords.map(withoutSoftHyphens),
    passages: [],
    kind: 'question',
    href: `/contact#${faqAnchor(index)}`,
  }));
}

/** `/search-index.json` */
export function buildSearchData(content: Content) {
  const pages = content.pageList.flatMap((page) => (page.listed ? toPageEntry(page, content) : []));
  return {
    /** Its code, which picks the stemmer. */
    language: content.language.code,
    slugs: content.language.slugs,
    labels: { ...content.search, pageNames: {} },
    entries: abridge([...pages, ...listQuestionEntries(content)]),
  };
}
export type SearchData = ReturnType<typeof buildSearchData>;
