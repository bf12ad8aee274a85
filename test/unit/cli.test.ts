import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { execaNode } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { addFiles, temporaryFolder } from './hosting/sample-site';

const run = (...args) => execaNode('cli/bin.js', args, { reject: false });

test.for([
  ['--version', 0, version],
  ['--help', 0, /init[^]*dev[^]*edit[^]*build[^]*preview[^]*check[^]*update/],
  ['init', 1, 'This folder is a full copy.'],
  ['update', 1, 'Git updates a full copy'],
  ['biuld', 2, 'Did you mean build?'],
  ['preview --port 80a', 2, 'The port must be a number from 0 to 65535.'],
  ['preview --dir no-such-folder', 1, 'Run "npm run build" first.'],
])('"%s" exits with %i', async ([line, code, message]) => {
  const { exitCode, stdout, stderr } = await run(...line.split(' '));
  expect(code === 0 ? stdout : stderr).toMatch(message);
  expect(exitCode).toBe(code);
});

test('a busy port is explained', async () => {
  const dir = addFiles(temporaryFolder());
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => (server.close(), rmSync(dir, { recursive: true })));
  await once(server, 'listening');
  const { port } = server.address();
  expect(await run('preview', '--dir', dir, '--port', port)).toMatchObject({
    exitCode: 1,
    stderr: `Port ${port} is in use. Choose another with --port.`,
  });
});
