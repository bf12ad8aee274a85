import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveRequest } from '../../../build/hosting/resolve-request';
import { SAMPLE_FILES } from './sample-site';

const pieces = [
  '/',
  '/',
  'contact',
  'services',
  'index',
  '.html',
  '..',
  '\\',
  '%',
  '%2F',
  '?',
  'a',
];
const addresses = fc
  .array(fc.constantFrom(...pieces), { maxLength: 4 })
  .map((parts) => `/${parts.join('')}`);

test('any request ends at a file of the site, after at most one redirect within it', () => {
  const property = fc.property(addresses, (address) => {
    let answer = resolveRequest(address, SAMPLE_FILES);
    if (answer.status === 301) {
      expect(new URL(answer.location, 'https://site.example').host).toBe('site.example');
      answer = resolveRequest(answer.location, SAMPLE_FILES);
      expect(answer.status).toBe(200);
    }
    expect(SAMPLE_FILES).toContain(answer.file);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each(['/%', '/%00', '/../package.json', '/services/../contact'])('%s is a 404', (address) => {
  expect(resolveRequest(address, SAMPLE_FILES)).toEqual({ status: 404, file: '/404.html' });
});
