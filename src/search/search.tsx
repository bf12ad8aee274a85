import { useHotkeys } from '@mantine/hooks';
import { createStore, useStore } from '@mantine/store';
import type { ReactNode } from 'react';
import { fetchJson, lazyDialog } from '~/loading/lazy-dialog';
import type { SearchData } from '~/schemas/content/search';

const openedStore = createStore({ opened: false });

export const openSearch = (): void => openedStore.setState({ opened: true });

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
  const { opened } = useStore(openedStore);
  useHotkeys([['mod+K', openSearch]], []);
  return <Dialog opened={opened} onClose={() => openedStore.setState({ opened: false })} />;
}
