// Sveltia has no call for opening an entry, or for showing a message at one of its own fields.

import type { FieldAddress, Note } from '../check/describe-finding.ts';

const STEP = 50;
const PATIENCE = 5000;

/** Polls until `isDone`, and gives up silently, since the person may have gone elsewhere. */
async function waitUntil(isDone: () => unknown): Promise<void> {
  for (let waited = 0; waited < PATIENCE && !isDone(); waited += STEP)
    await new Promise((resolve) => setTimeout(resolve, STEP));
}

const findPane = (locale: string) =>
  document.querySelector(`.pane[data-mode=edit][data-locale="${locale}"]`);

const findField = ({ locale, keyPath }: FieldAddress) =>
  findPane(locale)?.querySelector(`.field[data-key-path="${CSS.escape(keyPath)}"]`);

/** Shows the field's language, opens the groups around it, and scrolls to it. */
export async function revealField(field: FieldAddress): Promise<void> {
  const highlight = () =>
    postMessage({ type: 'highlight-editor-field', payload: field }, location.origin);
  highlight();
  const keys = field.keyPath.split('.');
  const findAround = (length: number) =>
    findField({ ...field, keyPath: keys.slice(0, length).join('.') });

  await waitUntil(() => {
    const pane = findPane(field.locale);
    if (!pane) return highlight();
    const target = findField(field);
    if (!target) {
      // A field is a placeholder until it has been scrolled to.
      const nearest = keys.map((_, length) => findAround(length)).findLast(Boolean) ?? pane;
      nearest.querySelector('.placeholder')?.scrollIntoView();
      return !field.keyPath;
    }
    target.scrollIntoView({ block: 'nearest' });
    // A widget is rendered a moment after its field, and an open dialog keeps the focus.
    const control = '.field-wrapper :is(input, textarea, button:not(.markdown-text *))';
    target.querySelector<HTMLElement>(control)?.focus();
    return target.contains(document.activeElement) || document.querySelector('dialog[open]');
  });
}

export async function goToField({ href, field }: Pick<Note, 'href' | 'field'>): Promise<void> {
  if (!href || !field) return;
  if (location.hash !== href) {
    // Sveltia shows a blank pane when it goes straight from one entry to another.
    location.hash = href.replace(/\/entries\/.*/, '');
    await waitUntil(() => !document.querySelector('.content-editor'));
    location.hash = href;
    await waitUntil(() => document.querySelector('.pane .field'));
  }
  await revealField(field);
}

let unmarkAll: (() => void) | undefined;

/** Shows each note at its field, until that is edited, the entry is left, or new notes come. */
export function markFields(notes: Note[]): void {
  unmarkAll?.();
  if (notes.length === 0) return;
  const marks = new Map<HTMLElement, FieldAddress>();
  for (const { field, message } of notes) {
    const mark = Object.assign(document.createElement('p'), { textContent: message });
    mark.className = 'field-note';
    if (field) marks.set(mark, field);
  }
  function attach(): void {
    for (const [mark, field] of marks)
      if (!mark.isConnected) findField(field)?.querySelector('.field-wrapper')?.before(mark);
  }
  function unmarkEdited({ target }: Event): void {
    for (const mark of marks.keys())
      if (mark.parentElement?.contains(target as Node) && marks.delete(mark)) mark.remove();
  }
  const observer = new MutationObserver(attach);
  const listeners = new AbortController();
  unmarkAll = () => {
    observer.disconnect();
    listeners.abort();
    for (const mark of marks.keys()) mark.remove();
    document.body.removeAttribute('data-refused');
  };
  observer.observe(document.body, { childList: true, subtree: true });
  addEventListener('input', unmarkEdited, { signal: listeners.signal });
  addEventListener('hashchange', unmarkAll, { signal: listeners.signal });
  document.body.setAttribute('data-refused', '');
  attach();
}
