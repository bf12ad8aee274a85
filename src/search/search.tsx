import { useHotkeys } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { openDialog, useDialog } from '~/loading/dialog-history';
import { fetchJson, lazyDialog } from '~/loading/lazy-dialog';
import type { SearchData } from '~/schemas/content/search';

export const openSearch = (): void => openDialog('search');

const Dialog = lazyDialog(async (base) => {
  const [{ SearchDialog }, data] = await Promise.all([
    import('./search-dialog'),
    fetchJson<SearchData>('/search-index.json', base),
  ]);
  return function WithData(props) {
    return <SearchDialog data={data} {...props} />;
  };
});

/** All that a page carries of the search until someone opens it. */
export function Search(): ReactNode {
  useHotkeys([['mod+K', openSearch]], []);
  return <Dialog {...useDialog('search')} />;
}
