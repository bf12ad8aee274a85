import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** Shows a form in a dialog, and returns its answers unless it is cancelled. Its fields may use hooks. */
export function ask(title: string, fields: ReactNode): Promise<FormData | undefined> {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  Object.assign(dialog, { className: 'ask', ariaLabel: title });
  const root = createRoot(dialog);
  let answers: FormData | undefined;
  flushSync(() =>
    root.render(
      <form
        onSubmit={(event) => {
          event.preventDefault();
          answers = new FormData(event.currentTarget);
          dialog.close();
        }}
      >
        <h2>{title}</h2>
        {fields}
        <footer>
          <button type="submit">Insert</button>
          <button type="button" onClick={() => dialog.close()}>
            Cancel
          </button>
        </footer>
      </form>,
    ),
  );
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      root.unmount();
      dialog.remove();
      resolve(answers);
    }),
  );
}
