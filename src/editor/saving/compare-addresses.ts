import type { SitePage } from '../check/protocol.ts';

const getFolder = ({ id }: SitePage): string => id.replace(/[^/]*$/, '');

const omit = (pages: SitePage[], others: SitePage[]): SitePage[] => {
  const ids = new Set(others.map(({ id }) => id));
  // The pages of a long list come and go with its length.
  return pages.filter(({ id, number }) => !ids.has(id) && !number);
};

const listLive = (pages: SitePage[]): string[] =>
  pages.flatMap(({ isLive, addresses }) => (isLive ? addresses : []));

/** What one save or undo does to the addresses that visitors may know. */
export function compareAddresses(before: SitePage[], after: SitePage[]) {
  const [gone, added] = [omit(before, after), omit(after, before)];
  const kept = new Map(after.map((page) => [page.id, page]));

  /** A folder that loses one page and gains one has had it renamed. */
  function findSuccessor(page: SitePage): SitePage | undefined {
    if (kept.has(page.id)) return kept.get(page.id);
    const [lost, gained] = [gone, added].map((pages) =>
      pages.filter((other) => getFolder(other) === getFolder(page)),
    );
    return lost?.length === 1 && gained?.length === 1 ? gained[0] : undefined;
  }

  const moves = before.flatMap((page) => {
    const next = page.isLive && findSuccessor(page);
    if (!next) return [];
    return page.addresses.flatMap((old) => (next.addresses.includes(old) ? [] : [[old, next.id]]));
  });
  const known = new Set(listLive(before));
  return {
    /** The redirects that keep each address of a page that has moved. */
    moved: Object.fromEntries(moves) as Record<string, string>,
    deleted: gone.filter((page) => page.isLive && !findSuccessor(page)),
    opened: listLive(after).filter((address) => !known.has(address)),
  };
}
