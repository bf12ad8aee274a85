import { useCallback, useSyncExternalStore, type MouseEvent, type ReactNode } from 'react';
import { filterBySeverity, type Severity } from '../content/findings.ts';
import type { Document } from './documents.ts';
import { toNote } from './findings.ts';
import type { Site } from './site.ts';

const SECTIONS: [heading: string, severities: Severity[]][] = [
  ['The site stays as it was until these are mended', ['error']],
  ['To do before launch', ['blocker', 'sample']],
  ['Worth a look', ['warning']],
];

/** Sveltia shows a blank pane when it goes straight from one entry to another. */
function openEntry(event: MouseEvent<HTMLAnchorElement>): void {
  const { hash } = event.currentTarget;
  event.preventDefault();
  event.currentTarget.closest('details')?.removeAttribute('open');
  location.hash = hash.replace(/\/entries\/.*/, '');
  const timer = setInterval(() => {
    if (document.querySelector('.content-editor')) return;
    clearInterval(timer);
    location.hash = hash;
  }, 100);
}

/** What the build and the launch check would say of the saved content. */
export function SiteCheck({ site, documents }: { site: Site; documents: Document[] }): ReactNode {
  const subscribe = useCallback(
    (notify: () => void) => {
      site.addEventListener('change', notify);
      return () => site.removeEventListener('change', notify);
    },
    [site],
  );
  const findings = useSyncExternalStore(subscribe, () => site.answer?.findings);
  if (!findings) return null;

  const sections = SECTIONS.map(([heading, severities]) => ({
    heading,
    notes: filterBySeverity(findings, ...severities).map((finding) =>
      toNote(finding, documents, site.files),
    ),
  }));
  const [errors = 0, tasks = 0] = sections.map(({ notes }) => notes.length);
  const toDo = tasks > 0 ? `${tasks} to do before launch` : 'ready to publish';
  return (
    <details aria-label="Site check" open={errors > 0} data-errors={errors > 0 || undefined}>
      <summary aria-live="polite">Site check: {errors > 0 ? `${errors} to mend` : toDo}</summary>
      {sections
        .filter(({ notes }) => notes.length > 0)
        .map(({ heading, notes }) => (
          <section key={heading}>
            <h2>{heading}</h2>
            <ul>
              {notes.map(({ place, message, href }, index) => (
                <li key={index}>
                  <a href={href} onClick={openEntry}>
                    {place}
                  </a>
                  {message}
                </li>
              ))}
            </ul>
          </section>
        ))}
    </details>
  );
}
