import type { Content } from '../../../schemas/content/files.ts';
import type { SearchEntry } from '../../../schemas/content/search.ts';
import { PAGE_PATHS } from '../addresses.ts';

const UNLISTED = ['home', 'coming-soon'];

export function searchEntries({ services, pages }: Content): SearchEntry[] {
  const names = (Object.keys(PAGE_PATHS) as (keyof typeof PAGE_PATHS)[]).filter(
    (name) => !UNLISTED.includes(name),
  );
  return [
    ...services.map(({ id, title, description, keywords }): SearchEntry => ({
      title,
      description,
      keywords,
      kind: 'service',
      href: `/services/${id}`,
    })),
    ...names.map((name): SearchEntry => ({
      ...pages[name].meta,
      kind: 'page',
      href: PAGE_PATHS[name],
    })),
    ...pages.contact.faq.items.map(({ question, answer, keywords }): SearchEntry => ({
      title: question,
      description: answer,
      keywords,
      kind: 'question',
      href: '/contact#faq',
    })),
  ];
}
