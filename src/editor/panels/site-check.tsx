import { useSyncExternalStore, type MouseEvent, type ReactNode } from 'react';
import { filterBySeverity, type Severity } from '../../content/findings.ts';
import type { Checker } from '../check/checker.ts';
import type { Note } from '../check/describe-finding.ts';
import { goToField } from '../sveltia/form-elements.ts';

const UNCHECKED = 'A browser cannot look into this file, so only the build can tell if it will do.';

function Section({ heading, notes }: { heading: string; notes: Note[] }): ReactNode {
  function open(event: MouseEvent, note: Note): void {
    event.preventDefault();
    event.currentTarget.closest('details')?.removeAttribute('open');
    void goToField(note);
  }
  if (notes.length === 0) return null;
  return (
    <section>
      <h2>{heading}</h2>
      <ul>
        {notes.map((note, index) => (
          <li key={index}>
            <a href={note.href} onClick={(event) => open(event, note)}>
              {note.place}
            </a>
            {note.message}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What the build and the launch check would say of the saved content. */
export function SiteCheck({ checker }: { checker: Checker }): ReactNode {
  const { result, isCurrent } = useSyncExternalStore(checker.subscribe, checker.getState);
  if (!result) return null;

  const list = (...severities: Severity[]) =>
    filterBySeverity(result.findings, ...severities).map(checker.describe);
  const [errors, tasks] = [list('error'), list('blocker', 'sample')];
  const unchecked = result.unchecked.map((place) => ({ place, message: UNCHECKED }));
  const verdict = [
    !isCurrent && 'checking',
    errors.length > 0 && `${errors.length} to mend`,
    tasks.length > 0 && `${tasks.length} to do before launch`,
    unchecked.length > 0 && `${unchecked.length} not checked`,
    'ready to publish',
  ].find(Boolean);
  const hasErrors = errors.length > 0;
  return (
    <details aria-label="Site check" open={hasErrors} data-errors={hasErrors || undefined}>
      <summary aria-live="polite">Site check: {verdict}</summary>
      <div className="findings">
        <Section heading="The site stays as it was until these are mended" notes={errors} />
        <Section heading="To do before launch" notes={tasks} />
        <Section heading="Not checked" notes={unchecked} />
        <Section heading="Worth a look" notes={list('warning')} />
      </div>
    </details>
  );
}
