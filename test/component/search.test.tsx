import { screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import NotFound from '../../src/pages/not-found/route';
import { Search } from '../../src/search/search';
import { content, dialogSettled, link, render, serveJson } from '../support/render';
import { entry } from '../support/search';

const labels = { ...content.search, suggestions: ['/watch'] };
const entries = [
  entry('Web audit', { href: '/web' }),
  entry('Cloud audit', { href: '/cloud' }),
  entry('Night watch', { href: '/watch', passages: ['We read <b>your</b> logs at night.'] }),
];

const results = () => screen.getAllByRole('option').map(({ firstChild }) => firstChild.textContent);

function open(beside = null) {
  const fetch = serveJson({ '/search-index.json': { language: 'en', labels, entries } });
  const page = render(
    <>
      {beside}
      <Search />
    </>,
  );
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

  // The router of this test adds no entry to the browser's history, as if Back had been pressed.
  await press('{Meta>}k{/Meta}');
  expect(screen.getByRole('combobox')).toHaveValue('audit');
  await press('{Escape}');
  await press('{Meta>}k{/Meta}');
  expect(screen.getByRole('combobox')).toHaveValue('');
  await press('{Escape}');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(fetch).toHaveBeenCalledOnce();
});

test('shows the matching passage as text, with the match marked', async () => {
  const { press } = open();
  await press('{Control>}k{/Control}');
  await press('log');
  const option = screen.getByRole('option');
  expect(option).toHaveTextContent(entries[2].passages[0].text);
  expect(option.querySelector('mark')).toHaveTextContent(/^logs$/);
  await press('{Escape}');
});

test('what is typed while it loads is kept, and reaches nothing else', async () => {
  const { fetch, press, location } = open(<input aria-label="Name" />);
  let answer;
  fetch.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  screen.getByRole('textbox').focus();
  await press('{Control>}k{/Control}');
  await press('cloud ax{Backspace}u');
  expect(screen.getByRole('textbox')).toHaveValue('');

  answer(await fetch('/search-index.json'));
  await press('d');
  await press('it');
  expect(screen.getByRole('combobox')).toHaveValue('cloud audit');
  await press('{Enter}');
  expect(location().pathname).toBe('/cloud');
});

test.each([
  ['cloud{Enter}', '/cloud'],
  ['zoo{Enter}', '/contact'],
  ['{Enter}cloud', '/'],
])('%s, pressed while it loads, ends at %s', async (keys, path) => {
  const { fetch, press, location } = open();
  let answer;
  fetch.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  await press('{Control>}k{/Control}');
  await press(keys);
  answer(await fetch('/search-index.json'));
  await dialogSettled();
  await dialogSettled();
  expect(location().pathname).toBe(path);
  await press('{Escape}');
});

test('a translated row shows the result that it opens', async () => {
  const { press } = open();
  await press('{Control>}k{/Control}');
  await press('cloud');
  // As a browser's translation does it.
  for (const node of [...screen.getByRole('option').firstChild.childNodes])
    node.replaceWith(Object.assign(document.createElement('font'), { textContent: 'Sky' }));
  await press('{Control>}a{/Control}w');
  await press('eb');
  expect(results()).toEqual(['Web audit']);
  await press('{Escape}');
});

describe('the 404 page', () => {
  const entries = [
    entry('Red teaming', { href: '/services/redteam' }),
    entry('Penetration tester', { href: '/careers/penetration-tester', kind: 'role' }),
    entry('Penetration testing', { href: '/services/penetration' }),
    entry('Write to us', { href: '/contact', keywords: ['contact', 'phone'] }),
    entry('Before a test', { href: '/insights/plan-the-scope', passages: ['Plan for the admin.'] }),
  ];
  async function suggestedAt(
    at,
    files = { '/search-index.json': { language: 'en', labels, entries } },
  ) {
    serveJson(files);
    render(<NotFound />, {
      at,
      shell: { otherLanguages: [{ code: 'da', base: '/da', name: 'Dansk' }] },
    });
    await dialogSettled();
    return within(screen.getByRole('status')).queryByRole('link')?.getAttribute('href');
  }

  test.each([
    ['/services/red-team', '/services/redteam'],
    ['/Redteam/', '/services/redteam'],
    ['/services/red%20team', '/services/redteam'],
    ['/contcat.php', '/contact'],
    ['/phone/index.html', '/contact'],
    ['/insights/plan-the-sc', '/insights/plan-the-scope'],
    ['/services/rdteam', '/services/redteam'],
    ['/services/penetration-testing', '/services/penetration'],
    ['/services/penetration-tester', '/services/penetration'],
    ['/careers/penetration-testing', '/careers/penetration-tester'],
    ['/write-to-us', '/contact'],
    ['/dk', '/da'],
    ['/admin', undefined],
    ['/index.php', undefined],
  ])('at %s suggests %s', async (at, href) => {
    expect(await suggestedAt(at)).toBe(href);
  });

  test('under /dk suggests a Danish page', async () => {
    const danish = { language: 'da', labels, entries: [entry('Kontakt', { href: '/contact' })] };
    expect(await suggestedAt('/dk/kontakt', { '/da/search-index.json': danish })).toBe(
      '/da/contact',
    );
  });

  test('stays as it is without the index', async () => {
    expect(await suggestedAt('/services/red-team', {})).toBeUndefined();
    expect(link(content.ui.notFound.service.action)).toBeVisible();
  });
});

test('no match offers the contact page', async () => {
  const { press, location } = open();
  await press('{Control>}k{/Control}');
  await press('zoo');
  expect(screen.getByRole('status')).toHaveTextContent(labels.noMatch);
  expect(results()).toEqual([labels.contact]);
  await press('{Enter}');
  expect(location().pathname).toBe('/contact');
});
