import { cleanup } from '@testing-library/react';
import { afterAll, beforeEach, expect, vi } from 'vitest';
import {
  clearLoadedSite,
  getContent,
  getLoadedSite,
  setLoadedSite,
} from '../../src/content/.server/content';
import { buildShell } from '../../src/content/.server/views/shell';
import { render } from './render';

const ROUTES = import.meta.glob('../../src/pages/*/route.tsx');

const fixtureSite = await getLoadedSite();

/** Gives each test of a file its own copy of the fixture's content, without running the pipeline. */
export function isolateContent() {
  beforeEach(() =>
    setLoadedSite({ ...fixtureSite, contents: structuredClone(fixtureSite.contents) }),
  );
  afterAll(() => setLoadedSite(fixtureSite));
}

/** Makes the loaders read this folder. Call `isolateContent` first, which ends that with the test. */
export function use(fixture) {
  vi.stubEnv('CONTENT_DIR', fixture.dir);
  clearLoadedSite();
}

/** Draws a page from its loader, and gives its headings. */
export async function show(path) {
  cleanup();
  const content = await getContent();
  const { module } = content.pageList.find((page) => page.path === path);
  const { loader, default: Page } = await ROUTES[`../../src/pages/${module}/route.tsx`]();
  const loaderData = await loader({ request: new Request(`http://localhost${path}`) });
  const { container } = render(<Page loaderData={loaderData} />, {
    at: path,
    shell: buildShell(content, [content]),
  });
  expect(container.textContent).not.toContain('undefined');
  return [...container.querySelectorAll('h2')].map(({ textContent }) => textContent);
}

export const hrefs = () =>
  [...document.querySelectorAll('a')].map((link) => link.getAttribute('href'));
