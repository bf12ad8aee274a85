import { expect, test } from 'vitest';
import { headersFile, redirectsFile } from '../../../build/hosting/cdn-files';
import { SAMPLE_FILES } from './sample-site';

test('each page redirects from its file name, and none from a closing slash', () => {
  expect(redirectsFile(SAMPLE_FILES, { forced: false }).split('\n')).toEqual([
    '/index.html / 301',
    '/contact.html /contact 301',
    '/services.html /services 301',
    '/services/sample.html /services/sample 301',
    '',
  ]);
});

test('on Netlify a redirect is forced past the file', () => {
  expect(redirectsFile(['/team.html'], { forced: true })).toBe('/team.html /team 301!\n');
});

test('the headers fit Cloudflare: 100 rules, 2,000 characters a line, one Cache-Control', () => {
  const lines = headersFile().split('\n');
  expect(lines.filter((line) => line.startsWith('/')).length).toBeLessThanOrEqual(100);
  expect(lines.filter((line) => line.length > 2000)).toEqual([]);
  expect(lines.filter((line) => line.includes('Cache-Control'))).toHaveLength(1);
});

test.each([
  '/assets/*\n  Cache-Control: public, max-age=31536000, immutable\n',
  '/*.txt\n  Content-Type: text/plain; charset=utf-8\n',
  "/*\n  Content-Security-Policy: frame-ancestors 'none'\n",
  '  Strict-Transport-Security: max-age=63072000; includeSubDomains\n',
  '  X-Content-Type-Options: nosniff\n',
  '  Referrer-Policy: strict-origin-when-cross-origin\n',
  '  Cross-Origin-Resource-Policy: same-origin\n',
])('the headers hold %j', (rule) => {
  expect(headersFile()).toContain(rule);
});
