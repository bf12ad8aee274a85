import { withoutSoftHyphens } from '../../i18n/soft-hyphens.ts';
import type { Page, PageAddress } from '../../schemas/content/page.ts';
import { COLLECTIONS, type Collection } from './collections.ts';
import { DEDICATED_SERVICES, designs } from './designed-pages.ts';
import { entriesOf, idsOf, type Folder } from './read/folder.ts';
import { textAt, valueAt } from './read/source.ts';

function designedPages(folder: Folder, comingSoon: boolean): PageAddress[] {
  return designs.flatMap(([name, { path, anchors = () => [] }]) => {
    const module = name === 'home' && comingSoon ? 'coming-soon' : name;
    const file = `pages/${module}`;
    if (!folder.names.has(file)) return [];
    if (name === 'insights' && idsOf(folder, COLLECTIONS.insights).length === 0) return [];
    const source = folder.sources.get(file);
    return {
      path,
      module,
      kind: 'page',
      files: [file],
      anchors:
        name === 'services' ? idsOf(folder, COLLECTIONS.services) : source && anchors(source.data),
      // Anywhere but at the front, "Coming soon" is a double or no longer true.
      listed: name !== 'coming-soon',
    };
  });
}

function entryPages(folder: Folder, collection: Collection): PageAddress[] {
  return entriesOf(folder, collection).map(({ name: file, id }) => {
    const isDedicated =
      collection === COLLECTIONS.services &&
      DEDICATED_SERVICES.some((name) => name === id && folder.names.has(`pages/${id}`));
    return {
      path: `${collection.path}/${id}`,
      module: isDedicated ? id : collection.module,
      kind: collection.kind,
      files: [file, ...(isDedicated ? [`pages/${id}`] : [])],
      anchors: collection.format === 'yaml' ? [] : folder.sources.get(file)?.markdown?.anchors,
      listed: true,
    };
  });
}

/** Every page of a language: the routes, the link check, the search and the sitemap all read this. */
export function listPages(folder: Folder, comingSoon: boolean): PageAddress[] {
  return [
    ...designedPages(folder, comingSoon),
    ...Object.values(COLLECTIONS).flatMap((collection) => entryPages(folder, collection)),
  ];
}

/** Adds the page's words, once its files have passed their schemas. */
export function withWords(address: PageAddress, valueOf: Map<string, object>): Page {
  const values = address.files.flatMap((file) => valueOf.get(file) ?? []);
  const [own, dedicated] = values;
  const meta = (valueAt(own, ['meta']) ?? own) as Pick<Page, 'title' | 'description' | 'keywords'>;
  return {
    ...address,
    title: withoutSoftHyphens(textAt(dedicated, ['hero', 'title']) ?? meta.title),
    description: withoutSoftHyphens(meta.description),
    keywords: meta.keywords,
    values,
  };
}
