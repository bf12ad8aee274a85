import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { listSiteFiles } from '../../build/hosting/list-site-files';
import { buildNginxConfig } from '../../build/hosting/nginx-config';
import { toAddress, isPage } from '../../build/hosting/rules';
import { buildFixture, SITE_DIR } from '../support/built-site';
import { ask, testHost } from '../unit/hosting/host-expectations';
import { addFiles, SAMPLE_REDIRECTS, temporaryFolder } from '../unit/hosting/sample-site';

const prefix = temporaryFolder();
const port = await freePort();
const host = { url: `http://127.0.0.1:${port}`, dir: path.join(prefix, 'site') };

// Debian keeps nginx off an ordinary user's PATH.
const env = { PATH: `${process.env.PATH}${path.delimiter}/usr/sbin` };
const options = ['-p', prefix, '-c', 'nginx.conf', '-e', 'stderr'];
const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
const config = `
  daemon off;
  pid nginx.pid;
  events {}
  http {
    access_log off;
    ${temporaryPaths.map((name) => `${name}_temp_path temp;`).join(' ')}
    server { listen 127.0.0.1:${port}; root site; include site.conf; }
  }`;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

beforeAll(async () => {
  if (spawnSync('nginx', ['-v'], { env }).error) {
    throw new Error('These tests need nginx. On Debian: apt-get install nginx-light');
  }
  buildFixture();

  // A copy that nginx's own user can read, with a file of every type.
  chmodSync(prefix, 0o755);
  cpSync(SITE_DIR, host.dir, { recursive: true });
  addFiles(host.dir);
  writeFileSync(path.join(prefix, 'site.conf'), buildNginxConfig(SAMPLE_REDIRECTS));
  writeFileSync(path.join(prefix, 'nginx.conf'), config);

  const nginx = spawn('nginx', options, { env, stdio: 'inherit' });
  await vi.waitFor(() => ask(host.url, '/'), 10_000);
  return async () => {
    nginx.kill();
    await once(nginx, 'exit');
    rmSync(prefix, { recursive: true });
  };
});

testHost(host);

test('every built page is served at its address, and only there', async () => {
  for (const file of (await listSiteFiles(SITE_DIR)).filter(isPage)) {
    expect((await ask(host.url, toAddress(file))).status, file).toBe(200);
    expect((await ask(host.url, file)).headers.location).toBe(toAddress(file));
  }
});
