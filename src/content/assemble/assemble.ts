import { withoutSoftHyphens } from '../../i18n/soft-hyphens.ts';
import type { Page, PageAddress } from '../../schemas/content/page.ts';
import type { SiteSettings } from '../../schemas/content/site.ts';
import type { Content } from '../kinds/content.ts';
import { findByType } from '../kinds/entry-types.ts';
import type { Kind } from '../kinds/kind.ts';
import type { KINDS } from '../kinds/kinds.ts';
import { PAGE_FILES, SHARED_FILES } from '../kinds/single-files.ts';
import type { ResolvedEntry } from '../resolve/resolve-entry.ts';
import type { LocaleContent } from '../resolve/resolve.ts';
import { listSampleMarks } from '../validate/sample-marks.ts';
import { sortByCatalogueOrder } from './catalogue-order.ts';
import { composePolicy, discloseInConsent } from './disclose-analytics.ts';

type Value = NonNullable<ResolvedEntry['value']>;

/** `Object.fromEntries` forgets which key has which type, so the caller names the result's. */
const mapKeys = <Result>(definitions: object, getValue: (name: string) => unknown): Result =>
  Object.fromEntries(Object.keys(definitions).map((name) => [name, getValue(name)])) as Result;

function describePage(address: PageAddress, values: Value[]): Page {
  const [own, design] = values;
  const meta = own && ('meta' in own ? own.meta : 'description' in own ? own : undefined);
  if (!own || !meta) throw new Error(`${address.path} has no title.`);
  const top = 'hero' in own ? own.hero : own;
  const hero = design && 'hero' in design ? design.hero : undefined;
  return {
    ...address,
    name: withoutSoftHyphens(meta.title),
    title: withoutSoftHyphens(hero && 'title' in hero ? hero.title : meta.title),
    description: withoutSoftHyphens(meta.description),
    // A kind that a developer adds may have none.
    keywords: meta.keywords ?? [],
    image: top && 'image' in top ? top.image : undefined,
    closes: 'closes' in own ? own.closes : undefined,
    values,
  };
}

/** The last stage: a language without errors, as the views read it. */
export function assemble(
  locale: LocaleContent,
  site: SiteSettings,
  kinds: Record<string, Kind>,
): Content {
  const { language, settings, entries } = locale;
  const values = new Map(entries.map(({ name, value }) => [name, value]));
  const consent = findByType(entries, 'consent')?.value;
  const policy = findByType(entries, 'pages/privacy-policy')?.value;
  if (consent && policy) {
    values.set('consent', discloseInConsent(consent, site.analytics, language.locale));
    values.set(
      'pages/privacy-policy',
      composePolicy(policy, consent, site.analytics, language.locale),
    );
  }

  const shared = mapKeys<Pick<Content, keyof typeof SHARED_FILES>>(
    SHARED_FILES,
    (name) => values.get(name) ?? [],
  );
  const lists = mapKeys<Pick<Content, keyof typeof KINDS>>(kinds, (name) =>
    entries.filter(({ type }) => type === name).map(({ id, value }) => ({ ...value, id })),
  );
  const { services } = lists;
  return {
    ...shared,
    ...lists,
    language,
    site,
    services: sortByCatalogueOrder(services, shared.categories),
    categories: shared.categories.filter(({ id }) =>
      services.some(({ category }) => category === id),
    ),
    questions: shared.questions.filter(({ id }) =>
      services.some(({ questions }) => questions.includes(id)),
    ),
    pages: mapKeys(PAGE_FILES, (name) => values.get(`pages/${name}`)),
    pageList: locale.pages.map((page) =>
      describePage(
        page,
        page.files.map((file) => values.get(file)).filter((value) => value !== undefined),
      ),
    ),
    hasSamples: [settings, ...entries].some((entry) => listSampleMarks(entry).length > 0),
  };
}
