import { join } from 'node:path';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clearLoadedSite, getContent } from '../../../src/content/.server/content';
import { contentPlugin } from '../../../src/content/.server/vite-plugin';
import { copyContent, REBRANDED_SITE, testService } from '../../support/content-fixture';

const svg = (title) =>
  `<svg viewBox="0 0 9 9" xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"><title>${title}</title></svg>`;

function setUp() {
  const fixture = copyContent();
  fixture.write('site.yaml', { ...REBRANDED_SITE, logo: 'test-logo.svg' });
  fixture.write('images/test-logo.svg', svg('Logo'));
  fixture.write('images/test-unused.svg', svg('Unused'));
  vi.stubEnv('CONTENT_DIR', fixture.dir);
  // Test files share a process, and an earlier one may have read the real content.
  clearLoadedSite();
  onTestFinished(() => {
    clearLoadedSite();
    fixture.dispose();
  });
  const config = {
    root: fixture.dir,
    configFile: false,
    logLevel: 'silent',
    plugins: [contentPlugin()],
  };
  return { fixture, config };
}

test('a build has the images in use', async () => {
  const { fixture, config } = setUp();
  fixture.write('entry.js', '');
  const input = join(fixture.dir, 'entry.js');
  const { output } = await build({
    ...config,
    build: { write: false, rolldownOptions: { input } },
  });

  const { logo } = (await getContent()).site;
  const assets = new Map(output.map(({ fileName, source }) => [`/${fileName}`, String(source)]));
  expect(assets.get(logo.src)).toBe(svg('Logo'));
  expect([...assets.values()]).not.toContain(svg('Unused'));
});

async function listen(config) {
  const server = await createServer({
    ...config,
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  return server.listen();
}

test('the dev server redirects an id to its slug, and asks for the 404 page of an unknown address', async () => {
  const { fixture, config } = setUp();
  fixture.write('site.yaml', { ...REBRANDED_SITE, languages: ['en', 'da'] });
  const server = await listen({ ...config, appType: 'custom' });
  server.middlewares.use((request, response) => response.end(request.originalUrl));
  const routed = async (path) => (await fetch(new URL(path, server.resolvedUrls.local[0]))).text();

  expect(await routed('/nowhere')).toBe('/404');
  expect(await routed('/da/services/nowhere?a=1')).toBe('/da/404');
  expect(await routed('/da/emergency?a=1')).toBe('/da/akut-hjaelp?a=1');
  for (const known of ['/', '/da', '/contact?service=mdr', '/da/team.data', '/hotline.vcf']) {
    expect(await routed(known)).toBe(known);
  }
});

test('the dev server serves images, shows a fault, recovers, and restarts for a new service', async () => {
  const { fixture, config } = setUp();
  const server = await listen(config);
  const brand = async () => (await getContent()).site.brand;
  /** Resolves to what the server does about the change. */
  const save = (file, data) =>
    new Promise((resolve) => {
      vi.spyOn(server.ws, 'send').mockImplementation(resolve);
      vi.spyOn(server, 'restart').mockImplementation(async () => resolve('restart'));
      fixture.write(file, data);
      server.watcher.emit('all', 'change', join(fixture.dir, file));
    });

  const image = await fetch(
    new URL((await getContent()).site.logo.src, server.resolvedUrls.local[0]),
  );
  expect(image.headers.get('content-type')).toBe('image/svg+xml');
  expect(await image.text()).toBe(svg('Logo'));
  expect(await brand()).toBe('Nørre & Vold');

  const fault = await save('site.yaml', { ...REBRANDED_SITE, brand: '' });
  expect(fault.err.message).toContain('brand\n  This field is empty.');

  expect(await save('site.yaml', { ...REBRANDED_SITE, brand: 'New' })).toEqual({
    type: 'full-reload',
  });
  expect(await brand()).toBe('New');

  expect(await save('en/services/test-new.yaml', testService())).toBe('restart');
});
