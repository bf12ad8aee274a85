import { MantineProvider } from '@mantine/core';
import { act, render as mount, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { createMemoryRouter, RouterProvider } from 'react-router';
import { vi } from 'vitest';
import { bindEarlyAnswers } from '../../src/forms/answers/early-answers';
import { ShellContext } from '../../src/router/shell-context';
import { getContent } from '../../src/content/.server/content';
import { buildShell } from '../../src/content/.server/views/shell';
import { theme } from '../../src/theme/theme';

export const content = await getContent();
export const shell = buildShell(content, [content]);

/** Moves the fake clock, and lets React draw the result. */
export const elapse = (milliseconds) => act(() => vi.advanceTimersByTimeAsync(milliseconds));

/** Waits for a dialog's code to load, and for it to slide in or out. */
export async function dialogSettled() {
  await act(() => vi.dynamicImportSettled());
  await elapse(100);
  await elapse(500);
}

/**
 * Draws `element` at the address `at`, as in a newly opened tab. `/elsewhere` is another page.
 * A list of addresses is the tab's history, of which the last is shown.
 * `beforeScripts` acts on the prerendered HTML, which is then hydrated.
 * `go` takes an address, or a number of steps through the history.
 */
export function render(element, { at = '/', shell: changes = {}, beforeScripts = undefined } = {}) {
  const router = createMemoryRouter(
    [
      { path: '/elsewhere', element: null },
      { path: '*', element },
    ],
    { initialEntries: [at].flat() },
  );
  const app = (
    <MantineProvider theme={theme} forceColorScheme="light" withGlobalClasses={false}>
      <ShellContext value={{ ...shell, ...changes }}>
        <RouterProvider router={router} />
      </ShellContext>
    </MantineProvider>
  );
  const container = document.body.appendChild(document.createElement('div'));
  if (beforeScripts) {
    container.innerHTML = renderToString(app);
    // A script in `innerHTML` does not run.
    for (const { dataset } of container.querySelectorAll('script[data-key]'))
      bindEarlyAnswers(dataset);
    beforeScripts();
  }
  mount(app, { container, hydrate: Boolean(beforeScripts) });

  return {
    container,
    user: userEvent.setup({ advanceTimers: elapse, pointerEventsCheck: 0 }),
    go: (to) => act(() => router.navigate(to)),
    router,
    location: () => router.state.location,
  };
}

export const button = (name) => screen.getByRole('button', { name });
export const link = (name) => screen.getByRole('link', { name });

/** Stands in for the site's prerendered JSON files, given by their paths. */
export function serveJson(files) {
  const fetch = vi.fn(async (path) => ({ ok: path in files, json: async () => files[path] }));
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

/** Makes these methods of the browser's storage throw, as they do when it is blocked or full. */
export function breakStorage(...methods) {
  for (const method of methods) {
    vi.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new DOMException('The storage is not available');
    });
  }
}
