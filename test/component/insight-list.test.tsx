import { act, screen } from '@testing-library/react';
import { useLocation } from 'react-router';
import { beforeAll, expect, test, vi } from 'vitest';
import { clearLoadedSite, getContent } from '../../src/content/.server/content';
import { buildAtomFeed } from '../../src/content/.server/views/feed';
import { listInsights } from '../../src/content/.server/views/insights';
import Insight, { loader as insightLoader } from '../../src/pages/insight/route';
import Insights, { loader } from '../../src/pages/insights/route';
import { buildRoutes } from '../../src/routes';
import { copyContent, FORMAT_1, markdownFile } from '../support/content-fixture';
import { button, link, render, serveJson } from '../support/render';

const PATHS = ['/insights', '/insights/page/2', '/insights/page/3'];
/** "Note 1" is the newest, and every other one is a case. */
const NUMBERS = Array.from({ length: 45 }, (_, index) => index + 1);
const named = (numbers) => numbers.map((number) => `Note ${number}`);
const CASES = NUMBERS.filter((number) => number % 2);

let content;
let insight;
const dataAt = {};

beforeAll(async () => {
  const fixture = copyContent(FORMAT_1);
  for (const number of NUMBERS) {
    const fields = {
      date: new Date(Date.UTC(2025, 0, 30 - number)).toISOString().slice(0, 10),
      kind: CASES.includes(number) ? 'case' : 'article',
      services: number === 44 ? ['mdr'] : [],
    };
    fixture.write(`en/insights/note-${number}.md`, markdownFile(`Note ${number}`, fields));
  }
  vi.stubEnv('CONTENT_DIR', fixture.dir);
  clearLoadedSite();
  content = await getContent();
  for (const path of PATHS)
    dataAt[path] = await loader({ request: new Request(`http://localhost${path}`) });
  insight = await insightLoader({ request: new Request('http://localhost/insights/note-41') });
  clearLoadedSite();
  vi.unstubAllEnvs();
  fixture.dispose();
});

function Page() {
  const list = dataAt[useLocation().pathname];
  return list ? <Insights loaderData={list} /> : <Insight loaderData={insight} />;
}
const shown = () => screen.getAllByRole('heading', { level: 3 }).map((each) => each.textContent);
// A list that waits for its data renders on only inside an awaited `act`.
const click = (element) => act(async () => element.click());

async function open(at) {
  const fetch = serveJson({ '/insights.json': listInsights(content) });
  return { fetch, ...(await act(async () => render(<Page />, { at }))) };
}

test('the pages hold every insight once, and lead to each other', async () => {
  const { fetch } = await open('/insights');
  expect(screen.queryByRole('link', { name: 'Newer' })).toBeNull();
  const pages = [shown()];
  while (screen.queryByRole('link', { name: 'Older' })) {
    await click(link('Older'));
    pages.push(shown());
  }
  expect(pages.map(({ length }) => length)).toEqual([20, 20, 5]);
  expect(pages.flat()).toEqual(named(NUMBERS));
  expect(screen.getByRole('navigation', { name: 'Pages' })).toHaveTextContent('Page 3 of 3');
  expect(link('Newer')).toHaveAttribute('href', '/insights/page/2');
  expect(fetch).not.toHaveBeenCalled();
});

test('a filter starts at its first page, and holds on the next', async () => {
  const { location } = await open('/insights/page/3');
  await click(button('Cases (23)'));
  expect(shown()).toEqual(named(CASES.slice(0, 20)));
  await click(link('Older'));
  expect(shown()).toEqual(named(CASES.slice(20)));
  expect(location()).toMatchObject({ pathname: '/insights/page/2', search: '?kind=case' });
});

test.each([
  ['/insights?service=mdr', [44]],
  ['/insights/page/3?kind=case', CASES.slice(20)],
  ['/insights?kind=advisory&service=unknown', NUMBERS.slice(0, 20)],
])('%s shows the nearest list that has something', async (at, numbers) => {
  await open(at);
  expect(shown()).toEqual(named(numbers));
});

test('an insight leads back to the page and filter that it was opened from', async () => {
  const { go } = await open('/insights/page/2?kind=case');
  await click(link('Note 41'));
  await go('/insights/note-41#heading');
  expect(link(insight.labels.back)).toHaveAttribute('href', '/insights/page/2?kind=case');
});

test('the feed has the newest twenty', () => {
  expect(buildAtomFeed(content).match(/Note \d+(?=<\/title>)/g)).toEqual(
    named(NUMBERS.slice(0, 20)),
  );
});

test('the routes do not grow with the insights', () => {
  expect(JSON.stringify(buildRoutes([content])).match(/(?<="path":")\/insights\/[^"]*/g)).toEqual([
    '/insights/:id',
    '/insights/page/:number',
  ]);
});
