import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Search } from '../../src/search/search';
import { content, dialogSettled, render, serveJson } from '../support/render';

const copy = { ...content.search, suggestions: ['/watch'] };
const entries = [
  { title: 'Web audit', description: '', keywords: [], kind: 'service', href: '/web' },
  { title: 'Cloud audit', description: '', keywords: [], kind: 'service', href: '/cloud' },
  { title: 'Night watch', description: '', keywords: [], kind: 'page', href: '/watch' },
];

const results = () => screen.getAllByRole('option').map(({ firstChild }) => firstChild.textContent);

function open() {
  const fetch = serveJson({ '/search-index.json': { copy, entries } });
  const page = render(<Search />);
  async function press(keys) {
    await page.user.keyboard(keys);
    await dialogSettled();
  }
  return { ...page, fetch, press };
}

test('loads on first use, suggests, finds, and goes to the chosen result', async () => {
  const { fetch, press, location } = open();
  await dialogSettled();
  expect(fetch).not.toHaveBeenCalled();

  await press('{Control>}k{/Control}');
  expect(results()).toEqual(['Night watch']);
  await press('audit');
  expect(results()).toEqual(['Web audit', 'Cloud audit']);
  await press('{ArrowDown}{Enter}');
  expect(location().pathname).toBe('/cloud');
  expect(screen.queryByRole('dialog')).toBeNull();

  await press('{Meta>}k{/Meta}');
  expect(screen.getByRole('combobox')).toHaveValue('');
  await press('{Escape}');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(fetch).toHaveBeenCalledOnce();
});

test('no match offers the contact page', async () => {
  const { press, location } = open();
  await press('{Control>}k{/Control}');
  await press('zoo');
  expect(screen.getByRole('status')).toHaveTextContent(copy.noMatch);
  expect(results()).toEqual([copy.contact]);
  await press('{Enter}');
  expect(location().pathname).toBe('/contact');
});
