import type { Content } from '../../../schemas/content/files.ts';
import type { PageAddress } from '../../../schemas/content/page.ts';
import { COLLECTIONS } from '../collections.ts';
import { withWords } from '../page-list.ts';
import { inCatalogueOrder } from './catalogue-order.ts';
import { entriesOf, type Folder } from './folder.ts';

/** Puts a language's values together, by their files' names, once none of them has a fault. */
export function assemble(
  values: Map<string, object>,
  folder: Folder,
  addresses: PageAddress[],
  rest: Pick<Content, 'language' | 'site' | 'hasSamples'>,
): Content {
  const named = (pattern: RegExp) =>
    Object.fromEntries(
      [...values].flatMap(([name, value]) =>
        pattern.test(name) ? [[name.replace('pages/', ''), value]] : [],
      ),
    );
  const collections = Object.entries(COLLECTIONS).map(([name, collection]) => [
    name,
    entriesOf(folder, collection).map((entry) => values.get(entry.name)),
  ]);
  // Every required file is there, and has passed the schema that its type comes from.
  const content = {
    categories: [],
    ...named(/^[\w-]+$/),
    ...Object.fromEntries(collections),
    ...rest,
    pages: named(/^pages\/[\w-]+$/),
    pageList: addresses.map((address) => withWords(address, values)),
  } as Content;
  return { ...content, services: inCatalogueOrder(content.services, content.categories) };
}
