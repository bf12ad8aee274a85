import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { findOnPath } from '../setup/find-browser';

const SAFARI =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/26.0 Safari/605.1.15';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK under Safari's name, driven over WebDriver. */
export async function launchWebKit() {
  if (!findOnPath('WebKitWebDriver') || !findOnPath('xvfb-run'))
    throw new Error(
      'These tests need WebKit. On Debian: apt-get install webkit2gtk-driver xvfb xauth',
    );

  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });

  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  async function startSession() {
    await vi.waitFor(() => send('/status', undefined, 'GET'), 30_000);
    const args = ['--automation', `--user-agent=${SAFARI}`];
    const alwaysMatch = { 'webkitgtk:browserOptions': { args }, timeouts: { implicit: 20_000 } };
    return `/session/${(await send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
  }
  const stop = () => process.kill(-driver.pid);
  const session = await startSession().catch((error) => {
    stop();
    throw error;
  });

  /** Waits for the element, and gives its address. */
  async function find(value) {
    const found = await send(`${session}/element`, { using: 'css selector', value });
    return `${session}/element/${Object.values(found)[0]}`;
  }

  return {
    find,
    goto: (url) => send(`${session}/url`, { url }),
    type: async (selector, text) => send(`${await find(selector)}/value`, { text }),
    run: (script) => send(`${session}/execute/sync`, { script, args: [] }),
    close: () => send(session, undefined, 'DELETE').finally(stop),
  };
}
