import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { stringify } from 'yaml';
import { buildNginxConfig } from '../../../build/hosting/nginx-config';
import { buildCloudflareRedirects } from '../../../build/hosting/redirects-file';
import { resolveRedirects } from '../../../src/content/resolve/redirects';
import { copyContent } from '../../support/content-fixture';
import { readCached } from '../../support/read-fixture';
import { loadYaml } from '../../support/one-file';

const page = (path, anchors = []) => ({ path, anchors });

function read(redirects) {
  const source = loadYaml(stringify({ redirects, url: 'https://holm.test' }), 'site');
  const targets = {
    pages: [
      page('/'),
      page('/contact', ['faq']),
      page('/team'),
      page('/da'),
      page('/da/contact', ['faq']),
    ],
    downloads: ['/files/pris på alt.pdf'],
    serviceIds: [],
  };
  const context = {
    input: { files: new Map() },
    site: { live: targets, all: targets },
    siteUrl: 'https://holm.test',
  };
  return resolveRedirects(source, context);
}

test.each([
  ['/på/', '/contact', '/på', '/contact'],
  ['/pa\u030a', '/da', '/på', '/da'],
  ['/p%c3%a5%20dansk.php', '/da/contact?a=b c#faq', '/på dansk.php', '/da/contact?a=b%20c#faq'],
  ['/priser.pdf', '/files/pris på alt.pdf', '/priser.pdf', '/files/pris%20p%C3%A5%20alt.pdf'],
  ['https://old.test/om-os/', '/team', '/om-os', '/team'],
  ['www.old.test/p%C3%A5', '/team', '/på', '/team'],
  ['/old', 'https://holm.test/team', '/old', '/team'],
  ['/old', 'https://rødgrød.test/å', '/old', 'https://xn--rdgrd-vuad.test/%C3%A5'],
])('%s: %s is a redirect', async (typed, target, from, to) => {
  expect(await read({ [typed]: target })).toMatchObject({
    redirects: [{ from, to }],
    findings: [],
  });
});

test('a chain is one step, and what the hosts do already needs no rule', async () => {
  const typed = {
    '/a': '/b/',
    '/b': '/team',
    '/b/': '/team',
    '/team/': '/team',
    '/index.html': '/',
  };
  expect((await read(typed)).redirects).toEqual([
    { from: '/a', to: '/team' },
    { from: '/b', to: '/team' },
  ]);
});

test.each([
  ['/old', '/contakt', 'Did you mean "/contact"?'],
  ['/old', '/da/team', 'There is no page "/da/team"'],
  ['/old', '/contact#form', 'has no "#form"'],
  ['/old', '/files/gone.pdf', 'There is no page'],
  ['/old', '//other.test', 'There is no page'],
  ['/old', 'http://other.test', 'with / or https://'],
  ['/old', '/old/', 'loop'],
  ['/old', 'https://holm.test/old', 'loop'],
  ['/team', '/contact', 'an address of the page /team'],
  ['/team', '/team', 'an address of the page /team'],
  ['/da/contact.html', '/contact', 'an address of the page /da/contact'],
  ['/sitemap.xml', '/', 'The site itself'],
  ['/da/404', '/', 'The site itself'],
  ['/files/pris på alt.pdf', '/', 'The site itself'],
  ['old', '/', 'from its first slash'],
  ['https://holm.test/?p=2', '/', 'path alone'],
  ['/index.php?id=2', '/', 'path alone'],
  ['/?p=2', '/', 'path alone'],
  ['/blog*', '/', 'after a slash'],
  ['/blog/:name', '/', 'cannot hold ":"'],
  ['/a%0Ab', '/', 'cannot hold'],
  ['/p%E5', '/', 'cannot hold'],
])('%s: %s is a fault on its line', async (typed, target, advice) => {
  expect((await read({ '/fine': '/team', [typed]: target })).findings).toMatchObject([
    { file: 'site.yaml', line: 3, message: expect.stringContaining(advice) },
  ]);
});

test('a longer loop, and two targets for one address, are faults', async () => {
  expect(
    (await read({ '/a': '/b', '/b': '/a', '/c': '/', '/c/': '/team' })).findings,
  ).toMatchObject([
    { line: 2, message: expect.stringContaining('loop') },
    { line: 3, message: expect.stringContaining('loop') },
    { line: 4, message: expect.stringContaining('same old address') },
  ]);
});

test('a redirect that leads nowhere stops the launch, one from a page warns, and the others stay', async () => {
  const idle = { '/team': '/', '/old': '/deleted', '/a': '/b', '/b': '/a' };
  const { redirects, findings } = await read({ ...idle, '/older': '/old', '/fine': '/team' });
  expect(redirects).toEqual([{ from: '/fine', to: '/team' }]);
  expect(findings).toMatchObject(
    Object.keys(idle).map((from) => ({
      severity: from === '/team' ? 'warning' : 'blocker',
      path: ['redirects', from],
    })),
  );
});

test("an editor's text never becomes a directive", async () => {
  const signs = fc.constantFrom(...'aå /"\'\\;{}$#?*:!\n', '%22', '%0A', '%24', '..');
  const text = fc.string({ unit: signs, minLength: 1, maxLength: 4 });
  const start = fc.constantFrom('/team?', 'https://other.test/', 'https://other.test/#');
  const property = fc.asyncProperty(text, start, text, async (old, target, rest) => {
    const { redirects } = await read({ [`/x${old}`]: target + rest });
    fc.pre(redirects.length > 0);
    for (const rule of buildNginxConfig(redirects)
      .slice(buildNginxConfig([]).length - 1)
      .trim()
      .split('\n')) {
      expect(rule.replace('$is_args$args', '')).toMatch(
        /^location = "[^"\\]+" \{ return 301 "[^"\\$\s]+"; \}$/,
      );
    }
    expect(buildCloudflareRedirects([], redirects)).toMatch(/^(\/[^\s*:#]+ \S+ 301\n)+$/);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a malformed redirect is reported in the same run as the faults of other files', async () => {
  const fixture = copyContent();
  onTestFinished(fixture.dispose);
  fixture.edit('site.yaml', (site) => (site.redirects = { '/a': '/contact', '/b': 'no-such' }));
  fixture.edit('en/services/mdr.yaml', (service) => delete service.title);
  const { findings } = await readCached(fixture.dir).catch((error) => error);
  expect(findings.map(({ path }) => path.join(' ')).sort()).toEqual(['redirects /b', 'title']);
});
