import { describe, expect, test, vi } from 'vitest';
import { buildCloudflareHeaders, buildNetlifyHeaders } from '../../../build/hosting/headers-file';
import {
  buildCloudflareRedirects,
  buildNetlifyRedirects,
} from '../../../build/hosting/redirects-file';
import { SAMPLE_FILES } from './sample-site';

const FILES = ['/index.html', '/404.html', '/da.html', '/da/404.html', '/da/team.html', '/a.data'];
const MOVED = [{ from: '/om', to: '/da/team' }];
const lines = (file) => file.trimEnd().split('\n');
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const LARGE_SITE = [
  ...SAMPLE_FILES,
  ...many(300, (n) => [`/insights/${n}.html`, `/da/insights/${n}.html`, `/files/${n}.pdf`]).flat(),
];

test('on Cloudflare old addresses and file names redirect, and a 404 page has no address', () => {
  expect(lines(buildCloudflareRedirects(FILES, MOVED))).toEqual([
    '/404 /404/none 200',
    '/404/ /404/none 200',
    '/404.html /404/none 200',
    '/da/404 /da/404/none 200',
    '/da/404/ /da/404/none 200',
    '/da/404.html /da/404/none 200',
    '/om /da/team 301',
    '/om/ /da/team 301',
    '/index.html / 301',
    '/da.html /da 301',
    '/da/team.html /da/team 301',
  ]);
});

test("on Netlify a rule is forced past a file, and a language's 404 page comes last", () => {
  expect(lines(buildNetlifyRedirects(FILES, MOVED))).toEqual([
    '/om /da/team 301',
    '/om/ /da/team 301',
    '/index.html / 301!',
    '/da.html /da 301!',
    '/da/team.html /da/team 301!',
    '/404 /404.html 404!',
    '/404.html /404.html 404!',
    '/da/404 /da/404.html 404!',
    '/da/404.html /da/404.html 404!',
    '/da/* /da/404.html 404',
  ]);
});

test('an old address is listed in each way that it may be encoded', () => {
  const rules = lines(buildCloudflareRedirects([], [{ from: '/på', to: '/' }]));
  expect(rules.map((rule) => rule.split(' ')[0]).sort()).toEqual(
    ['/p%C3%A5', '/p%c3%a5', '/pa%CC%8A', '/pa%cc%8a'].flatMap((old) => [old, `${old}/`]).sort(),
  );
});

test('the ids of 300 articles with slugs in two languages all redirect on Cloudflare', () => {
  const moved = ['/insights', '/news', '/da/insights', '/da/viden'].flatMap((folder) =>
    many(300, (n) => ({ from: `${folder}/id-${n}`, to: `/${n}`, isAutomatic: true })),
  );
  const rules = new Set(lines(buildCloudflareRedirects(LARGE_SITE, moved)));
  expect(rules.size).toBe(2000);
  expect(moved.filter(({ from, to }) => !rules.has(`${from} ${to} 301`))).toEqual([]);
});

test("past Cloudflare's 2,000 rules, those that it can do without give way", () => {
  const moved = many(200, (n) => ({ from: `/blå/${n}`, to: '/' }));
  const rules = lines(buildCloudflareRedirects(LARGE_SITE, moved));
  expect(rules).toHaveLength(2000);
  expect(rules.filter((rule) => rule.startsWith('/bl'))).toHaveLength(200 * 8);
});

test('redirects that alone are too many for Cloudflare are kept, with a warning', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const moved = many(1001, (n) => ({ from: `/old/${n}`, to: '/' }));
  expect(lines(buildCloudflareRedirects(['/index.html'], moved))).toHaveLength(2002);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('2002 rules'));
});

test.each([buildCloudflareRedirects, buildNetlifyRedirects])(
  '%o puts folders after other redirects, the innermost first',
  (file) => {
    const moved = ['/a/*', '/a/b/*', '/a/b/c'].map((from) => ({ from, to: '/' }));
    const rules = lines(file(['/index.html'], moved)).map((rule) => rule.split(' ')[0]);
    expect(rules).toEqual(['/a/b/c', '/a/b/c/', '/index.html', '/a/b/*', '/a/*']);
  },
);

test('more folders than Cloudflare takes are kept, with a warning', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const moved = many(101, (n) => ({ from: `/old/${n}/*`, to: '/' }));
  expect(lines(buildCloudflareRedirects([], moved))).toHaveLength(101);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('101 rules'));
});

const paths = (file) => lines(file).filter((line) => line.startsWith('/'));

test("past Cloudflare's 100 header rules, pictures give way to scripts", () => {
  const files = [...many(200, (n) => `/assets/images/${n}.webp`), ...LARGE_SITE];
  expect(paths(buildCloudflareHeaders(files))).toHaveLength(100);
  expect(paths(buildCloudflareHeaders(files))).toContain('/assets/sample-1a2b.js');
  expect(paths(buildNetlifyHeaders(files))).toContain('/assets/images/199.webp');
});

describe.each([buildCloudflareHeaders, buildNetlifyHeaders])('%o', (headersFile) => {
  const file = headersFile([...SAMPLE_FILES, '/files/nøgle 1.asc']);

  test('gives a missing asset or download no lifetime and no type', () => {
    const patterns = file
      .split('\n\n')
      .filter((rule) => /\*.*(Cache-Control|Content-Type:)/s.test(rule));
    expect(paths(patterns.join('\n'))).toEqual(['/*.data']);
  });

  test.each([
    '/assets/sample-1a2b.js\n  Cache-Control: public, max-age=31536000, immutable\n',
    '/.well-known/security.txt\n  Content-Type: text/plain; charset=utf-8\n',
    "/*\n  Content-Security-Policy: frame-ancestors 'none'\n",
    '  Strict-Transport-Security: max-age=63072000\n',
    '/da/insights.xml\n  Content-Type: application/atom+xml; charset=utf-8\n',
    '/files/n%C3%B8gle%201.asc\n  Content-Type: application/pgp-keys\n',
    '  X-Content-Type-Options: nosniff\n',
    '  Referrer-Policy: strict-origin-when-cross-origin\n',
    '  Cross-Origin-Resource-Policy: same-origin\n',
  ])('holds %j', (rule) => {
    expect(file).toContain(rule);
  });
});

test('other origins may show what is under /files/ and /static/', () => {
  const policy = 'Cross-Origin-Resource-Policy';
  for (const folder of ['/files/*', '/static/*']) {
    expect(buildCloudflareHeaders([])).toContain(
      `${folder}\n  ! ${policy}\n  ${policy}: cross-origin\n`,
    );
    expect(buildNetlifyHeaders([])).toContain(`${folder}\n  ${policy}: cross-origin\n`);
  }
});

test.each([buildCloudflareHeaders, buildNetlifyHeaders])(
  'HSTS covers subdomains when asked',
  (write) => {
    expect(write([])).toContain('max-age=63072000\n');
    expect(write([], { includeSubdomains: true })).toContain(
      'max-age=63072000; includeSubDomains\n',
    );
  },
);
