import { act } from '@testing-library/react';
import { useLocation } from 'react-router';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { countingServer } from '../support/counting-server';
import { content, render, shell } from '../support/render';

const DRAFT = { to: 'a@b.test', subject: 'A secret', body: 'Another secret' };

/** A newly opened tab, in which every address but /unknown is a page. */
async function openTab(provider, { at = '/', base = '', slugs = {} } = {}) {
  vi.useRealTimers();
  vi.resetModules();
  const { useVisitCounts } = await import('../../src/analytics/visit-counts');
  const { ALL_ACCEPTED, NECESSARY_ONLY, saveChoice } = await import('../../src/consent/storage');
  const { openDraft } = await import('../../src/forms/draft/open-draft');
  const { ShellContext } = await import('../../src/router/shell-context');
  const server = await countingServer(provider);
  onTestFinished(server.close);
  const send = vi.fn(fetch);
  vi.stubGlobal('fetch', send);
  vi.spyOn(window, 'open').mockReturnValue(window);

  function Page() {
    useVisitCounts(useLocation().pathname === '/unknown' ? undefined : 'A title');
    return null;
  }
  const analytics = { provider, siteId: '7', endpoint: server.endpoint };
  history.replaceState(null, '', at);
  const { go } = render(
    <ShellContext value={{ ...shell, analytics, language: { ...shell.language, base, slugs } }}>
      <Page />
    </ShellContext>,
    { at },
  );

  /** Waits for the requests that an action causes, so that they arrive in order. */
  const step =
    (action) =>
    async (...values) => {
      await act(async () => action(...values));
      await Promise.allSettled(send.mock.results.map(({ value }) => value));
    };
  return {
    ...server,
    send,
    allow: step(() => saveChoice(ALL_ACCEPTED)),
    refuse: step(() => saveChoice(NECESSARY_ONLY)),
    draft: step(() => openDraft(DRAFT, content.forms.blocked, content.forms)),
    go: step((to) => (history.replaceState(null, '', to), go(to))),
  };
}

const count = (name, path, referrer?) => ({
  site: '7',
  name,
  url: location.origin + path,
  referrer,
});

describe.each(['plausible', 'matomo'])('%s', (provider) => {
  test('gets pages and drafts, with only campaign tags and the site that linked', async () => {
    vi.spyOn(document, 'referrer', 'get').mockReturnValue('https://search.test/find?q=secret');
    const tab = await openTab(provider, {
      at: '/?q=secret&utm_source=a%26b&mtm_campaign=c#secret',
    });
    await tab.allow();
    await tab.go('/contact?service=mdr');
    await tab.go('/contact?service=other#faq');
    await tab.draft();
    expect(tab.counts).toEqual([
      count('pageview', '/?utm_source=a%26b&mtm_campaign=c', 'https://search.test/'),
      count('pageview', '/contact'),
      count('Draft opened', '/contact'),
    ]);
    for (const [, options] of tab.send.mock.calls) {
      expect(options).toMatchObject({ credentials: 'omit', referrerPolicy: 'no-referrer' });
    }
  });
});

test('nothing is sent before consent, or after it is withdrawn', async () => {
  const tab = await openTab('plausible');
  await tab.draft();
  await tab.go('/team');
  await tab.allow();
  await tab.refuse();
  await tab.draft();
  await tab.go('/contact');
  expect(tab.counts).toEqual([count('pageview', '/team')]);
});

test.each([
  ['/emergency', '', {}],
  ['/da/emergency', '/da', {}],
  ['/da/akut', '/da', { '/emergency': 'akut' }],
])('nothing is sent from or about %s', async (address, base, slugs) => {
  vi.spyOn(document, 'referrer', 'get').mockReturnValue(`${location.origin}${address}`);
  const tab = await openTab('plausible', { at: `${address}?utm_source=a`, base, slugs });
  await tab.allow();
  await tab.draft();
  await tab.go(`${base}/team`);
  await tab.go(address);
  await tab.draft();
  await tab.go('/unknown');
  expect(tab.counts).toEqual([count('pageview', `${base}/team`)]);
});

test('a draft opens while the counter is down', async () => {
  const tab = await openTab('plausible');
  tab.close();
  await tab.allow();
  await tab.draft();
  expect(tab.send.mock.settledResults.map(({ type }) => type)).toEqual(['rejected', 'rejected']);
  expect(window.open).toHaveBeenCalledOnce();
});
