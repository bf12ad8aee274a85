import { expect, test } from 'vitest';
import { buildCloudflareRedirects, parseRedirects } from '../../../build/hosting/redirects-file';
import { resolveRequest } from '../../../build/hosting/resolve-request';
import { contentWith } from '../../support/read-fixture';

function siteWith(redirects) {
  const site = contentWith({ 'files/price.pdf': 'A price' });
  site.edit('site.yaml', (settings) => (settings.redirects = redirects));
  return site;
}

test('a folder in site.yaml leads on, after its exact addresses and inner folders', async () => {
  const { redirects } = await siteWith({
    '/kategori/*': '/services',
    '/kategori/råd/*': '/contact',
    '/kategori/job': '/careers',
    '/gammel': '/kategori/råd/1',
    '/team/*': '/team',
  }).loadSite();
  const rules = parseRedirects(buildCloudflareRedirects([], redirects));
  const answers = {
    '/kategori': '/services',
    '/kategori/': '/services',
    '/kategori/a/b?c=1': '/services?c=1',
    '/kategori/r%C3%A5d': '/contact',
    '/kategori/r%C3%A5d/2019/': '/contact',
    '/kategori/job/': '/careers',
    '/gammel': '/contact',
    '/team/anna': '/team',
    '/team': undefined,
    '/kategorier': undefined,
  };
  for (const [address, location] of Object.entries(answers)) {
    expect(resolveRequest(address, [], rules).location, address).toBe(location);
  }
});

test('a folder that the site uses and a stray * are faults', async () => {
  const faults = [
    ['/*', '/contact', 'would also redirect /.'],
    ['/services/*', '/contact', 'would also redirect /services/'],
    ['/files/*', '/contact', 'would also redirect /files/p'],
    ['/assets/*', '/contact', 'would also redirect /assets/'],
    ['/blog*', '/contact', 'last and after a slash'],
    ['/*/blog/*', '/contact', 'last and after a slash'],
    ['/shop/*', 'https://shop.test/:splat', 'one address'],
    ['/news/*', '/insights/*', 'one address'],
  ];
  const site = siteWith(Object.fromEntries(faults));
  const errors = (await site.findings()).filter(({ severity }) => severity === 'error');
  expect(errors.map(({ path, message }) => [path[1], message])).toEqual(
    faults.map(([from, , advice]) => [from, expect.stringContaining(advice)]),
  );
});
