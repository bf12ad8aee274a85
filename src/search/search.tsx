import { useHotkeys } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { SearchData } from '~/content/.server/views/search-data';
import { openDialog, useDialog } from '~/router/open-dialog';
import { lazyDialog } from '~/router/lazy-dialog';
import { fetchJson } from '~/router/fetch-json';
import { useTypedAhead } from './typed-ahead';

export const openSearch = (): void => openDialog('search');

const Dialog = lazyDialog(async (base) => {
  const [{ searchDialogFor }, data] = await Promise.all([
    import('./search-dialog'),
    fetchJson<SearchData>('/search-index.json', base),
  ]);
  return searchDialogFor(data);
});

/** All that a page carries of the search until someone opens it. */
export function Search(): ReactNode {
  const dialog = useDialog('search');
  useTypedAhead(dialog.opened);
  useHotkeys([['mod+K', openSearch]], []);
  return <Dialog {...dialog} />;
}
