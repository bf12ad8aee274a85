import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { buildSecurityTxt } from '../../../build/discovery/security-txt';
import { deployIfDue } from '../../../build/hosting/deploy-if-due';
import { markdownFile } from '../../support/content-fixture';
import { contentWith, smallSiteWith } from '../../support/read-fixture';

const FILES = {
  'en/insights/flaw.md': markdownFile('A flaw', { date: '2040-03-05' }),
  'en/roles/tester.md': markdownFile('Tester', { date: '2040-01-01', closes: '2040-04-01' }),
};

/** A morning's run, against a host whose site was built at noon on the day `built`. */
async function run(built, day, statuses = {}, site = smallSiteWith(FILES)) {
  const now = Date.parse(`${day}T04:17Z`);
  const readContents = async (time) => (await site.run({ now: time, rules: [] })).contents;
  const contents = await readContents(now);
  const hookCalls = [];
  const server = createServer(({ method, url }, response) => {
    if (url !== '/.well-known/security.txt') hookCalls.push(`${method} ${url}`);
    response.statusCode = statuses[method] ?? 200;
    response.end(buildSecurityTxt(contents[0], new Date(`${built}T12:00Z`)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const siteUrl = `http://127.0.0.1:${server.address().port}`;
  const outcome = deployIfDue({
    contents,
    readContents,
    siteUrl,
    hookUrl: `${siteUrl}/secret`,
    now,
  });
  return { outcome: await outcome.catch(({ message }) => message), hookCalls };
}

test.each([
  ['2040-03-01', '2040-03-05', '"A flaw" (en/flaw) is to be published.'],
  ['2040-03-04', '2040-03-09', '"A flaw" (en/flaw) is to be published.'],
  ['2040-04-01', '2040-04-02', '"Tester" (en/tester) has closed.'],
  ['2041-01-01', '2041-10-28', 'security.txt has under 60 days left.'],
])('a site built on %s is deployed on %s: %s', async (built, day, reason) => {
  expect(await run(built, day)).toEqual({ outcome: [reason], hookCalls: ['POST /secret'] });
});

test.each([
  ['2040-03-01', '2040-03-04'],
  ['2040-03-05', '2040-04-01'],
  ['2040-04-02', '2040-04-03'],
  ['2041-01-01', '2041-10-27'],
])('a site built on %s is left alone on %s', async (built, day) => {
  expect(await run(built, day)).toEqual({ outcome: [], hookCalls: [] });
});

test('a translation that has waited for the first language’s date is deployed', async () => {
  const site = contentWith({
    'en/insights/flaw.md': markdownFile('A flaw', { date: '2040-03-05', draft: true }),
    'da/insights/flaw.md': markdownFile('En fejl', { date: '2040-02-01', draft: false }),
  });
  const { outcome } = await run('2040-03-01', '2040-03-05', {}, site);
  expect(outcome).toEqual(['"En fejl" (da/flaw) is to be published.']);
});

test('a site that is down is reported, and not deployed day after day', async () => {
  expect(await run('2040-03-01', '2040-03-05', { GET: 503 })).toEqual({
    outcome: expect.stringContaining('security.txt answered 503'),
    hookCalls: [],
  });
});

test('a hook that refuses is reported without its address', async () => {
  const { outcome } = await run('2040-03-01', '2040-03-05', { POST: 404 });
  expect(outcome).toBe('The deploy hook answered 404.');
});
