import { cleanup, fireEvent, screen, within } from '@testing-library/react';
import { vi } from 'vitest';
import { loadNotices } from '../../src/forms/draft/lazy-notices';
import { content, render } from '../support/render';

// A download does not follow the fake clock.
await loadNotices();

export const shared = content.forms;
export const TO = 'post@holm.test';

export const field = (label) =>
  screen.getByLabelText((text) => [label, `${label} ${shared.optional}`].includes(text), {
    selector: 'form *',
  });

/** Replaces the text of each field, given by its label. */
export async function fillIn(user, answers) {
  for (const [label, text] of Object.entries(answers)) {
    await user.clear(field(label));
    await user.paste(text);
  }
}

/** Adds to a field's text as a key does, and works before hydration too. */
export function typeEarly(input, text) {
  input.focus();
  fireEvent.input(input, { target: { value: input.value + text } });
}

/** Loads the page anew in the same tab, and hydrates it. `type` is how the browser came to it. */
export function load(element, { type = 'reload', beforeScripts = () => {}, ...options } = {}) {
  cleanup();
  vi.spyOn(performance, 'getEntriesByType').mockReturnValue([{ type }]);
  return render(element, { ...options, beforeScripts });
}

export const everythingStored = () => JSON.stringify({ ...sessionStorage });

export function readMailto(href) {
  const { pathname, searchParams } = new URL(href);
  return { to: pathname, ...Object.fromEntries(searchParams) };
}

/** Stands in for the mail client. `mails` gives what it has been handed. */
export function mailClient() {
  const open = vi.spyOn(window, 'open').mockReturnValue({});
  return { open, mails: () => open.mock.calls.map(([href]) => readMailto(href)) };
}

export const draftPanel = () => screen.queryByRole('region', { name: shared.draft.title });
export const draftText = () => screen.getByLabelText(shared.draft.body);

export const errorSummary = () => screen.queryByText(shared.errorsTitle)?.closest('[role=alert]');
export const errorLinks = () => within(errorSummary()).getAllByRole('link');
export const errorMessages = () => errorLinks().map(({ textContent }) => textContent);

/** The text of every notification that is showing. */
export const notices = () =>
  screen
    .queryAllByLabelText(shared.closeNotice)
    .map((close) => close.closest('[role=alert]').textContent);
export const getNotice = ({ title, message }) => title + message;
