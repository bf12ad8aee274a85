import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { getSecurityHeaders } from '../../../build/hosting/rules';

const HTML = 'text/html; charset=utf-8';
const FRESH = 'public, max-age=0, must-revalidate';
const FOREVER = 'public, max-age=31536000, immutable';

/** Unlike `fetch`, this sends the path as it is written and leaves the body encoded. */
export async function ask(url, address, options = {}) {
  const [response] = await once(request(url, { ...options, path: address }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

/** What the preview and nginx both answer. `host` holds the `url` and `dir` of the sample files. */
export function testHost(host) {
  const read = (file) => readFileSync(path.join(host.dir, file), 'utf8');

  async function get(address, headers = {}) {
    const response = await ask(host.url, address, { headers });
    for (const [name, value] of Object.entries(getSecurityHeaders())) {
      expect(response.headers[name.toLowerCase()], name).toBe(value);
    }
    return response;
  }

  test.each([
    ['/', '/index.html'],
    ['/contact', '/contact.html'],
    ['/contact?next=//a/b.html', '/contact.html'],
    ['/services', '/services.html'],
    ['/da', '/da.html'],
    ['/da/contact', '/da/contact.html'],
    ['/services/sample', '/services/sample.html'],
  ])('%s is the page %s', async (address, file) => {
    const { status, headers, body } = await get(address);
    expect([status, headers['content-type'], headers['cache-control']]).toEqual([200, HTML, FRESH]);
    expect(body.toString()).toBe(read(file));
  });

  test.each([
    ['/contact.data', 'text/x-script; charset=utf-8', FRESH],
    ['/hotline.vcf', 'text/vcard; charset=utf-8', FRESH],
    ['/search-index.json', 'application/json; charset=utf-8', FRESH],
    ['/sitemap.xml', 'application/xml; charset=utf-8', FRESH],
    ['/.well-known/security.txt', 'text/plain; charset=utf-8', FRESH],
    ['/static/ringborg%20p%C3%A5%20fyn.svg', 'image/svg+xml; charset=utf-8', FRESH],
    ['/insights.xml', 'application/atom+xml; charset=utf-8', FRESH],
    ['/da/insights.xml', 'application/atom+xml; charset=utf-8', FRESH],
    ['/files/%C3%85rsrapport%20(2.%20udgave).PDF', 'application/pdf', FRESH],
    ['/files/key.asc', 'application/pgp-keys', FRESH],
    ['/files/aftale.docx', expect.stringContaining('wordprocessingml'), FRESH],
    ['/files/logs.tar.gz', 'application/gzip', FRESH],
    ['/files/notes.txt', 'text/plain; charset=utf-8', FRESH],
    ['/files/SHA256SUMS', 'application/octet-stream', FRESH],
    ['/assets/sample-1a2b.js', 'text/javascript; charset=utf-8', FOREVER],
    ['/assets/sample-1a2b.css', 'text/css; charset=utf-8', FOREVER],
    ['/assets/sample-1a2b.webp', 'image/webp', FOREVER],
    ['/assets/sample-1a2b.woff2', 'font/woff2', FOREVER],
  ])('%s is %s', async (address, type, cache) => {
    const { status, headers } = await get(address);
    expect([status, headers['content-type'], headers['cache-control']]).toEqual([200, type, cache]);
  });

  test.each([
    ['/index.html', '/'],
    ['/index.html?a=1', '/?a=1'],
    ['/contact/', '/contact'],
    ['/contact.html', '/contact'],
    ['/contact/?service=mdr&x=%C3%A5%26', '/contact?service=mdr&x=%C3%A5%26'],
    ['/services/', '/services'],
    ['/da/', '/da'],
    ['/da.html', '/da'],
    ['/ydelser/r%C3%A5dgivning', '/da/contact'],
    ['/ydelser/r%c3%a5dgivning/?a=1', '/da/contact?a=1'],
    ['/ydelser/ra%CC%8Adgivning', '/da/contact'],
    ['/om%20os.html?a=1', '/contact?a=1#faq'],
    ['/da/kontakt.php?a=1', '/contact?service=sample'],
    ['/a;b%7B$host%7D', 'https://other.example/a;b'],
    ['/services/sample.html?a', '/services/sample?a'],
    ['/kategori/', '/services'],
    ['/kategori/a/b.html?a=1', '/services?a=1'],
    ['/kategori/r%c3%a5d/2019/', '/da/contact'],
    ['/kategori/kontakt/', '/contact'],
    ['/da/nyt/a', '/da'],
    ['/da/nyt/id?service=mdr', '/da/contact?service=mdr'],
    ['/da/nyt/id/', '/da/contact'],
    ['/da/nyt/id.html', '/da/contact'],
  ])('%s redirects to %s', async (address, location) => {
    const { status, headers } = await get(address);
    expect([status, headers.location]).toEqual([301, location]);
  });

  test.each([
    ...['/nothing', '/nothing/', '/nothing.html', '/nothing.data', '/services/nothing'],
    ...['/Contact', '/index', '/contact/index.html', '/contact.html/', '/hotline.vcf/'],
    ...['/data', '/sv/contact', '/sv/insights.xml', '/files/', '/files/gone.pdf', '/ydelser'],
    ...['/kategorier/a', '/a/kategori/b', '/files/gone.txt'],
    ...['/404', '/404/', '/404.html', '/_headers', '/_redirects'],
    ...['/assets', '/assets/', '/assets/gone-1a2b.js', '//other.example/', '//contact'],
  ])('%s is not found', async (address) => {
    const { status, headers, body } = await get(address);
    expect([status, headers['content-type'], headers['cache-control']]).toEqual([404, HTML, FRESH]);
    expect(body.toString()).toBe(read('/404.html'));
  });

  test.each([
    ...['/da/nothing', '/da/nothing/', '/da/nothing.html', '/da/services/nothing', '/da//contact'],
    ...['/da/404', '/da/404/', '/da/404.html', '/da/index.html'],
  ])('%s is not found, in Danish', async (address) => {
    const { status, headers, body } = await get(address);
    expect([status, headers['content-type'], headers['cache-control']]).toEqual([404, HTML, FRESH]);
    expect(body.toString()).toBe(read('/da/404.html'));
  });

  test.each(['/contact.data', '/assets/sample-1a2b.js'])('%s is compressed', async (address) => {
    const { headers, body } = await get(address, { 'accept-encoding': 'gzip' });
    expect([headers['content-encoding'], headers.vary]).toEqual(['gzip', 'Accept-Encoding']);
    expect(gunzipSync(body).toString()).toBe(read(address));
  });

  test.each([
    ['/static/ringborg%20p%C3%A5%20fyn.svg', 'cross-origin'],
    ['/files/key.asc', 'cross-origin'],
    ['/contact', 'same-origin'],
    ['/assets/sample-1a2b.js', 'same-origin'],
  ])('the resource policy of %s is %s', async (address, policy) => {
    expect((await get(address)).headers['cross-origin-resource-policy']).toBe(policy);
  });

  test('HSTS leaves subdomains alone', async () => {
    expect((await get('/')).headers['strict-transport-security']).toBe('max-age=63072000');
  });

  test('a page that has not changed is not sent again', async () => {
    const { headers } = await get('/contact');
    const { status, body } = await get('/contact', { 'if-none-match': headers.etag });
    expect([status, body.length]).toEqual([304, 0]);
  });
}
