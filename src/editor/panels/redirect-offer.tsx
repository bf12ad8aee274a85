import { useSyncExternalStore, type ReactNode, type SyntheticEvent } from 'react';
import type { DeletedPages } from '../saving/deleted-pages.ts';
import { useAction } from './use-action.ts';

/** Asks where the visitors of a deleted page should go. */
export function RedirectOffer({ pages }: { pages: DeletedPages }): ReactNode {
  const { deleted, remaining } = useSyncExternalStore(pages.subscribe, pages.getState);
  const { isBusy, error, run } = useAction();
  const targets = remaining
    .filter(({ isLive, number }) => isLive && !number)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  if (deleted.length === 0 || targets.length === 0) return null;

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const answers = new FormData(event.currentTarget);
    run(() => pages.redirect(({ id }) => String(answers.get(id))));
  }
  const findParent = (path: string) => targets.findLast(({ id }) => path.startsWith(`${id}/`));
  return (
    <details aria-label="Deleted pages" open>
      <summary aria-live="polite">Deleted: add a redirect?</summary>
      <form onSubmit={submit}>
        <div className="findings">
          {deleted.map(({ id, addresses }) => (
            <label key={id}>
              Send visitors of {addresses[0]} to
              <select name={id} defaultValue={findParent(id)?.id}>
                {targets.map((target) => (
                  <option key={target.id} value={target.id}>
                    {target.addresses[0]}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
        {error && <p role="alert">{error}</p>}
        <footer>
          <button disabled={isBusy}>Add redirect</button>
          <button type="button" onClick={pages.dismiss}>
            No redirect
          </button>
        </footer>
      </form>
    </details>
  );
}
