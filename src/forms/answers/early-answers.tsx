import { useSyncExternalStore, type ReactNode } from 'react';

export type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** What the visitor did before hydration. The answers themselves are in the tab's storage. */
interface EarlyInput {
  /** The names of the fields that were changed. */
  changed: string[];
  /** All the answers, if the storage refused them. */
  unsaved?: unknown;
}

declare global {
  interface Window {
    /**
     * By form id: removes that form's inline listeners, and returns what was typed before
     * hydration.
     */
    releaseAnswers?: Record<string, (() => EarlyInput) | undefined>;
  }
}

/**
 * Until hydration, this binds the prerendered fields to the stored answers, so that an early key
 * edits the visitor's own text. As an inline script, it can use nothing outside itself.
 */
export function bindEarlyAnswers({ id = '', key = '' }: DOMStringMap): void {
  type Tree = Record<string, unknown>;
  const selector = `[data-form="${id}"]`;
  const early: EarlyInput = { changed: [] };

  function read(): Tree {
    try {
      return Object(early.unsaved ?? JSON.parse(sessionStorage[key]));
    } catch {
      return {};
    }
  }

  /** Resolves a dotted field name, such as `texts.staff`, to its parent object and last key. */
  function find(answers: Tree, name: string): [Tree, string] {
    const path = name.split('.');
    const last = path.pop() ?? '';
    return [path.reduce((tree, part) => (tree[part] = { ...Object(tree[part]) }), answers), last];
  }

  const isChoice = (field: Field): field is HTMLInputElement => /checkbox|radio/.test(field.type);

  function show(): void {
    const answers = read();
    for (const field of document.querySelectorAll<Field>(selector)) {
      const [tree, last] = find(answers, field.name);
      const answer = tree[last];
      const text = typeof answer === 'string' ? answer : '';
      if (isChoice(field)) field.checked = [answer].flat().includes(field.value);
      else if (field.value !== text) field.value = text;
      if (field instanceof HTMLSelectElement && !field.value) field.selectedIndex = 0;
    }
  }

  function save({ target }: Event): void {
    const field = target as Field;
    if (!field.matches(selector)) return;
    // After a reload or Back, a browser refills fields with what may have been erased since.
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const isRefill =
      load?.type !== 'navigate' &&
      field.getAttribute('autocomplete') !== 'off' &&
      !document.activeElement?.matches(selector);
    if (isRefill) return show();

    const answers = read();
    const [tree, last] = find(answers, field.name);
    const { value } = field;
    const ticks = field.type === 'checkbox' ? [tree[last] ?? []].flat() : [];
    const others = ticks.filter((other) => other !== value);
    tree[last] = isChoice(field) ? others.concat(field.checked ? value : []) : value;
    early.changed.push(field.name);
    try {
      sessionStorage.setItem(key, JSON.stringify(answers));
      early.unsaved = undefined;
    } catch {
      early.unsaved = answers;
    }
  }

  // Fill each field as the HTML parser adds it, so that it is never painted empty.
  const parser = new MutationObserver(show);
  parser.observe(document, { childList: true, subtree: true });
  const stopWatching = () => parser.disconnect();
  addEventListener('DOMContentLoaded', stopWatching);
  addEventListener('pageshow', show);
  addEventListener('input', save);
  show();

  const release = (window.releaseAnswers ??= {});
  release[id] = () => {
    release[id] = undefined;
    stopWatching();
    removeEventListener('pageshow', show);
    removeEventListener('input', save);
    return early;
  };
}

const SCRIPT = import.meta.env.SSR ? `(${bindEarlyAnswers})(document.currentScript.dataset)` : '';

const neverChanges = () => () => {};

/**
 * The inline script that runs `bindEarlyAnswers`. Render it before the form's first field. It is
 * removed after hydration.
 */
export function EarlyAnswers({ of }: { of: { id: string; storageKey: string } }): ReactNode {
  const isPrerendered = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  return (
    isPrerendered && (
      <script
        data-id={of.id}
        data-key={of.storageKey}
        dangerouslySetInnerHTML={{ __html: SCRIPT }}
        suppressHydrationWarning
      />
    )
  );
}
