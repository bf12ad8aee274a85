import type { Content } from '../../../schemas/content/files.ts';
import type { SearchEntry } from '../../../schemas/content/search.ts';

export function searchEntries({ pageList, pages }: Content): SearchEntry[] {
  return [
    ...pageList
      .filter(({ listed, path }) => listed && path !== '/')
      .map(({ title, description, keywords, kind, path }) => ({
        title,
        description,
        keywords,
        kind,
        href: path,
      })),
    ...(pages.contact.faq?.items ?? []).map(({ question, answer, keywords }): SearchEntry => ({
      title: question,
      description: answer,
      keywords,
      kind: 'question',
      href: '/contact#faq',
    })),
  ];
}
