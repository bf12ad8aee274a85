import type { Action } from '../../../schemas/content/fields.ts';
import type { Content } from '../../../schemas/content/files.ts';
import type { PageAddress } from '../../../schemas/content/page.ts';
import { COLLECTIONS } from '../collections.ts';
import { designs } from '../designed-pages.ts';
import { idsOf, type Folder } from '../read/folder.ts';
import { faultAt, textsIn } from '../read/source.ts';
import type { Fault } from './faults.ts';
import { likelyName } from './suggest.ts';

/** The files whose links are menus, which close up when a page is deleted. */
export const MENU_FILES = ['ui', 'search'];

const pathOf = (link: string): string => link.trim().replace(/[?#].*/, '');

/** A designed page, or a service unlike any other. Anything else is likelier a slip of the hand. */
function wasDeleted(path: string, pages: PageAddress[], serviceIds: string[]): boolean {
  if (pages.some((page) => page.path === path)) return false;
  const [, service] = /^\/services\/([a-z\d-]+)$/.exec(path) ?? [];
  return service
    ? !likelyName(service, serviceIds)
    : designs.some(([, design]) => design.path === path);
}

/** The deleted pages that a menu still names, with a warning for each such link. */
export function deletedFromMenus(
  folder: Folder,
  pages: PageAddress[],
): { path: string; warning: Fault }[] {
  const serviceIds = idsOf(folder, COLLECTIONS.services);
  return MENU_FILES.flatMap((name) => folder.sources.get(name) ?? []).flatMap((source) =>
    textsIn(source.data)
      .filter(([, link]) => wasDeleted(pathOf(link), pages, serviceIds))
      .map(([field, link]) => ({
        path: pathOf(link),
        warning: faultAt(
          source,
          field,
          `There is no page "${pathOf(link)}", so this link is left out. Remove it.`,
        ),
      })),
  );
}

export function closeUpMenus(
  { ui: { navigation, footer }, search }: Content,
  deleted: string[],
): void {
  const leadsOn = (link: string): boolean => !deleted.includes(pathOf(link));
  const kept = (links: Action[]): Action[] => links.filter(({ href }) => leadsOn(href));

  navigation.aboutLinks = kept(navigation.aboutLinks);
  navigation.buyerLinks = kept(navigation.buyerLinks);
  footer.legalLinks = kept(footer.legalLinks);
  footer.groups = footer.groups
    .map((group) => ({ ...group, links: kept(group.links) }))
    .filter(({ links }) => links.length > 0);
  search.suggestions = search.suggestions.filter(leadsOn);
}
