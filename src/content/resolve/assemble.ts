import { withoutSoftHyphens } from '../../i18n/soft-hyphens.ts';
import type { Page, PageAddress } from '../../schemas/content/page.ts';
import type { Content } from '../kinds/content.ts';
import type { Kind } from '../kinds/kind.ts';
import { textAt, valueAt } from '../values.ts';
import { inCatalogueOrder } from './catalogue-order.ts';
import type { LocaleContent } from './resolve.ts';
import { sampleMarks } from './samples.ts';

function withWords(address: PageAddress, getValue: Map<string, object | undefined>): Page {
  const values = address.files.flatMap((file) => getValue.get(file) ?? []);
  const [own, design] = values;
  const meta = (valueAt(own, ['meta']) ?? own) as Pick<Page, 'title' | 'description' | 'keywords'>;
  return {
    ...address,
    title: withoutSoftHyphens(textAt(design, ['hero', 'title']) ?? meta.title),
    description: withoutSoftHyphens(meta.description),
    keywords: meta.keywords ?? [],
    values,
  };
}

/** An locale without errors, as the views read it. */
export function assemble(locale: LocaleContent, kinds: Record<string, Kind>): Content {
  const { language, settings, entries, pages } = locale;
  const singles = (isPage: boolean) =>
    Object.fromEntries(
      entries
        .filter(({ kind, name }) => !kind && name.startsWith('pages/') === isPage)
        .map(({ id, value }) => [id, value]),
    );
  const lists = Object.entries(kinds).map(([name, kind]) => [
    name,
    entries.filter((entry) => entry.kind === kind).map(({ id, value }) => ({ ...value, id })),
  ]);
  const getValue = new Map(entries.map(({ name, value }) => [name, value]));
  // Every required file is there, and has passed the schema that its type comes from.
  const content = {
    categories: [],
    ...singles(false),
    ...Object.fromEntries(lists),
    language,
    site: settings.value,
    pages: singles(true),
    pageList: pages.map((page) => withWords(page, getValue)),
    hasSamples: [settings, ...entries].some((entry) => sampleMarks(entry).length > 0),
  } as Content;
  return { ...content, services: inCatalogueOrder(content.services, content.categories) };
}
