import { isTrue } from '../../schemas/content/fields.ts';
import type { PageAddress } from '../../schemas/content/page.ts';
import { getInsightsPath, countPages } from '../../schemas/insight-list.ts';
import { filterByType } from '../kinds/entry-types.ts';
import { KINDS } from '../kinds/kinds.ts';
import { SINGLE_FILES } from '../kinds/single-files.ts';
import type { Entry } from '../validate/validate-file.ts';
import { valueAt } from '../values.ts';

function listDesignedPages(entries: Entry[], settings: Entry): PageAddress[] {
  const comingSoon = isTrue(valueAt(settings.data, ['comingSoon']));

  return [...SINGLE_FILES].flatMap(([name, { path, anchors }]) => {
    const file = path === '/' && comingSoon ? 'pages/coming-soon' : name;
    const entry = entries.find((each) => each.name === file);
    if (!path || !entry) return [];
    if (path === KINDS.insights.path && filterByType(entries, 'insights').length === 0) return [];
    return {
      path,
      module: entry.id,
      kind: 'page',
      files: [file],
      anchors:
        path === KINDS.services.path
          ? filterByType(entries, 'services').map(({ id }) => id)
          : entry.parsed && (anchors?.(entry.parsed) ?? []).filter((id) => id !== undefined),
      // At /main, "Coming soon" duplicates the home page or is outdated, so it is not indexed.
      listed: name !== 'pages/coming-soon',
    };
  });
}

function toEntryPage({ name, id, kind, anchors }: Entry, entries: Entry[]): PageAddress | [] {
  if (!kind) return [];
  const design = `pages/${id}`;
  const hasDesign =
    kind === KINDS.services &&
    SINGLE_FILES.get(design)?.isServiceDesign &&
    entries.some((each) => each.name === design);
  return {
    path: `${kind.path}/${id}`,
    // At the root, `/:id` would take every unknown address.
    pattern: hasDesign || !kind.path ? undefined : `${kind.path}/:id`,
    module: hasDesign ? id : kind.route,
    kind: kind.label,
    files: hasDesign ? [name, design] : [name],
    anchors,
    listed: true,
  };
}

/** The list of insights from its second page on. Search engines need only the insights themselves. */
function listOlderInsights(entries: Entry[]): PageAddress[] {
  const count = countPages(filterByType(entries, 'insights').length);
  return Array.from({ length: count - 1 }, (_, index) => ({
    path: getInsightsPath(index + 2),
    pattern: getInsightsPath(':number'),
    number: index + 2,
    module: 'insights',
    kind: 'page',
    files: ['pages/insights'],
    anchors: [],
    listed: false,
  }));
}

/** Every page of a language: the routes, the link check, the search and the sitemap all read this. */
export const listPages = (entries: Entry[], settings: Entry): PageAddress[] => [
  ...listDesignedPages(entries, settings),
  ...entries.flatMap((entry) => toEntryPage(entry, entries)),
  ...listOlderInsights(entries),
];
