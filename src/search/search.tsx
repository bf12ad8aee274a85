import { useHotkeys } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { SearchData } from '~/content/.server/views/search-data';
import { openDialog, useDialog } from '~/router/open-dialog';
import { createLazyDialog } from '~/components/loading/lazy-dialog';
import { fetchJson } from '~/router/fetch-json';
import { useTypedAhead } from './typed-ahead';

export const openSearch = (): void => openDialog('search');

const Dialog = createLazyDialog(async (base) => {
  const [{ createSearchDialog }, data] = await Promise.all([
    import('./search-dialog'),
    fetchJson<SearchData>('/search-index.json', base),
  ]);
  return createSearchDialog(data);
});

/**
 * The search's keyboard shortcut and lazy dialog. The index and its code load when it is first
 * opened.
 */
export function Search(): ReactNode {
  const dialog = useDialog('search');
  useTypedAhead(dialog.opened);
  useHotkeys([['mod+K', openSearch]], []);
  return <Dialog {...dialog} />;
}
