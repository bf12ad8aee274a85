import { withoutSoftHyphens } from '../../../i18n/soft-hyphens.ts';
import type { Page } from '../../../schemas/content/page.ts';
import type { SearchEntry } from '../../../schemas/content/search.ts';
import type { Content } from '../../kinds/content.ts';
import { textAt, listStrings, valueAt } from '../../values.ts';
import { abridged } from './abridged.ts';
import { pageText } from './page-text.ts';

/** What its address and the menus call a page, and its usual names. */
function listPageNames(
  { path, module }: Page,
  { ui, pages, categories, search }: Content,
): string[] {
  const { navigation: bar, footer } = ui;
  const builtIn: Record<string, string[]> = {
    '/services': [bar.services, bar.allServices, ...categories.map(({ name }) => name)],
    '/insights': [pages.insights.link],
    '/contact': [bar.contactInBar, bar.contactInMenu, bar.contactInDrawer],
    '/emergency': [bar.emergency],
    '/privacy-policy': [footer.preferences],
  };
  const labels = [bar.buyerLinks, bar.aboutLinks, footer.legalLinks]
    .concat(footer.groups.map(({ links }) => links))
    .flatMap((links) => links.filter(({ href }) => href.split('#')[0] === path))
    .map(({ label }) => label);
  if (bar.about && bar.aboutLinks[0]?.href === path) labels.push(bar.about);
  const usual = listStrings(valueAt(search.pageNames, [module])).map(([, name]) => name);
  return [...new Set([path.replace(/.*\//, ''), ...labels, ...(builtIn[path] ?? []), ...usual])];
}

function pageEntry(page: Page, content: Content): SearchEntry {
  const { description, keywords, kind, path, values } = page;
  // A service goes by its name in the catalogue, whatever heading its page has.
  const title = withoutSoftHyphens(textAt(values[0], ['title']) ?? page.title);
  const shown = path === '/services' ? [values, content.categories] : values;
  return {
    title,
    description,
    keywords: [...keywords, ...listPageNames(page, content)].map(withoutSoftHyphens),
    passages: pageText(shown, [title, description], content.language.locale),
    kind,
    href: path,
    closes: textAt(values[0], ['closes']),
  };
}

function questionEntries({ pages }: Content): SearchEntry[] {
  return (pages.contact.faq?.items ?? []).map(({ question, answer, keywords }) => ({
    title: withoutSoftHyphens(question),
    description: withoutSoftHyphens(answer),
    keywords: keywords.map(withoutSoftHyphens),
    passages: [],
    kind: 'question',
    href: '/contact#faq',
  }));
}

/** `/search-index.json` */
export function searchData(content: Content) {
  const pages = content.pageList.flatMap((page) => (page.listed ? pageEntry(page, content) : []));
  return {
    /** Its code, which picks the stemmer. */
    language: content.language.code,
    copy: { ...content.search, pageNames: {} },
    entries: abridged([...pages, ...questionEntries(content)]),
  };
}
export type SearchData = ReturnType<typeof searchData>;
