import { createStore } from '@mantine/store';
import type { Checker } from '../check/checker.ts';
import type { SitePage } from '../check/protocol.ts';
import type { Repository } from '../repository/repository.ts';
import { compareAddresses } from './compare-addresses.ts';
import { addRedirects } from './redirects.ts';

/** In `sessionStorage`, so that a reload does not lose the question. */
const KEY = 'editor.deleted-pages';

/** Collects the published pages that are deleted while the editor is open, until someone answers for them. */
export function watchDeletedPages(repository: Repository, checker: Checker) {
  const store = createStore({
    deleted: JSON.parse(sessionStorage.getItem(KEY) ?? '[]') as SitePage[],
    remaining: [] as SitePage[],
  });
  store.subscribe(({ deleted }) => sessionStorage.setItem(KEY, JSON.stringify(deleted)));

  // Sveltia has no event for a deletion.
  checker.subscribe(({ result, isCurrent }) => {
    if (!result || !isCurrent) return;
    const { pages } = result;
    store.setState(({ deleted, remaining }) => ({
      remaining: pages,
      deleted: [...deleted, ...compareAddresses(remaining, pages).deleted].filter(
        ({ id }) => !pages.some((page) => page.id === id),
      ),
    }));
  });

  const dismiss = () => store.setState((old) => ({ ...old, deleted: [] }));

  /** Sends every address of each deleted page to the page that `getTarget` names. */
  async function redirect(getTarget: (page: SitePage) => string): Promise<void> {
    const pairs = store
      .getState()
      .deleted.flatMap((page) => page.addresses.map((address) => [address, getTarget(page)]));
    await addRedirects(repository, Object.fromEntries(pairs));
    dismiss();
  }

  return { getState: store.getState, subscribe: store.subscribe, dismiss, redirect };
}

export type DeletedPages = ReturnType<typeof watchDeletedPages>;
