import { applySlugs } from '../../i18n/addresses.ts';
import type { Language } from '../../i18n/languages.ts';
import { pageSlug } from '../../schemas/content/fields.ts';
import type { PageAddress } from '../../schemas/content/page.ts';
import { SINGLE_FILES } from '../kinds/single-files.ts';
import type { Entry } from '../validate/validate-file.ts';
import { textAt } from '../values.ts';

/** From the typed data, so that a page keeps its address whatever other faults its file has. */
export const readSlug = ({ data }: Entry): string | undefined =>
  pageSlug.safeParse(textAt(data, ['slug'])).data;

/** The slugs of these pages and of their folders. A folder has that of its list, live or not. */
export function listSlugs(pages: PageAddress[], entries: Entry[]): Language['slugs'] {
  const used = new Set(pages.flatMap(({ path }) => [path, path.replace(/\/[^/]*$/, '')]));
  return Object.fromEntries(
    entries.flatMap((entry) => {
      const { kind, id, name } = entry;
      const path = kind ? `${kind.path}/${id}` : SINGLE_FILES.get(name)?.path;
      const slug = readSlug(entry);
      return slug && path && used.has(path) ? [[path, slug]] : [];
    }),
  );
}

/** A page's path with every slug, and with only its folder's, as it was before it got its own. */
export function listAliases(path: string, slugs: Language['slugs']): string[] {
  const inFolder = path.replace(/.*\//, (folder) => applySlugs(folder, slugs));
  return [...new Set([applySlugs(path, slugs), inFolder])].filter((alias) => alias !== path);
}
