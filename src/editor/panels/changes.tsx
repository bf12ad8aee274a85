import { useSyncExternalStore, type ReactNode } from 'react';
import { hasError } from '../../content/findings.ts';
import type { Checker } from '../check/checker.ts';
import type { Commit } from '../repository/git-host.ts';
import type { Publishing } from '../repository/publishing.ts';
import type { Undo } from '../saving/undo.ts';
import { useAction } from './use-action.ts';

const WORDS = {
  live: ['live', 'The site is built from everything that is saved.'],
  publishing: ['publishing', 'Your host is building the site, which takes a few minutes.'],
  late: [
    'not live after ten minutes',
    'Site check finds nothing to mend. Sign in at your host, such as Cloudflare or Netlify, open the latest build, and read the end of its log.',
  ],
  stopped: ['not live', 'The site stays as it was. Mend what Site check lists, or undo the save.'],
  unknown: ['site not reached', 'The site does not answer. Check your connection.'],
  local: [
    'on this computer',
    'Commit and push the files to publish them. You can undo what you have saved since you started the editor.',
  ],
};

const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

interface Props {
  publishing: Publishing;
  checker: Checker;
  undo: Undo;
}

/** Whether the saves are live, and the latest of them with a button to undo each. */
export function Changes({ publishing, checker, undo }: Props): ReactNode {
  const { status, saves } = useSyncExternalStore(publishing.subscribe, publishing.getState);
  const { result } = useSyncExternalStore(checker.subscribe, checker.getState);
  const { isBusy, error, run } = useAction();
  if (!status) return null;

  function askToUndo(save: Commit): void {
    if (!confirm(`Undo this save?\n\n${save.title}\n\nThe editor then reloads.`)) return;
    // Sveltia would go on showing the old entries for up to a minute.
    run(() => undo(save).then(() => location.reload()));
  }
  const isWaiting = status === 'publishing' || status === 'late';
  const shown = isWaiting && hasError(result?.findings ?? []) ? 'stopped' : status;
  const [verdict, advice] = WORDS[shown];
  const isWrong = shown === 'stopped' || shown === 'late';
  return (
    <details aria-label="Changes" data-errors={isWrong || undefined}>
      <summary aria-live="polite">Changes: {isBusy ? 'undoing' : verdict}</summary>
      <p>{advice}</p>
      {error && <p role="alert">{error}</p>}
      <ul className="findings saves">
        {saves.map((save) => (
          <li key={save.id}>
            <span id={`save-${save.id}`}>
              {save.title}
              <small>
                {save.author}, {TIME.format(save.time)}
              </small>
            </span>
            {save.parent && (
              <button
                aria-describedby={`save-${save.id}`}
                disabled={isBusy}
                onClick={() => askToUndo(save)}
              >
                Undo
              </button>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
