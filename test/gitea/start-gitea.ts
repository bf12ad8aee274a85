import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findOnPath } from '../setup/find-browser';

const NOBODY = 65534;

const configuration = (port) => `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cors]
ENABLED = true
HEADERS = Authorization,Content-Type,User-Agent
[cron.update_checker]
ENABLED = false
`;

/** A Gitea of its own in a temporary folder, with the user `editor`. */
export async function startGitea(port) {
  const program = findOnPath('gitea');
  if (!program)
    throw new Error('Put gitea on the PATH. docs/developers/testing.md says how to get it.');
  const home = mkdtempSync(join(tmpdir(), 'gitea-'));
  const config = join(home, 'app.ini');
  writeFileSync(config, configuration(port));
  // Gitea refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) for (const path of [home, config]) chownSync(path, NOBODY, NOBODY);

  const options = { ...user, cwd: home, env: { PATH: process.env.PATH, HOME: home, USER: 'git' } };
  const args = (command) => [...command.split(' '), '--work-path', home, '--config', config];
  const run = (command) => execFileSync(program, args(command), options).toString().trim();
  run('migrate');
  run(
    'admin user create --username editor --email editor@firm.test --random-password --must-change-password=false',
  );
  const tokenFor = (name, scopes) =>
    run(`admin user generate-access-token -u editor -t ${name} --raw --scopes ${scopes}`)
      .split('\n')
      .at(-1);
  const [token, allRights] = [
    tokenFor('editor', 'write:repository,read:user'),
    tokenFor('test', 'all'),
  ];

  const server = spawn(program, args('web'), { ...options, stdio: 'ignore' });
  process.on('exit', () => server.kill());
  const url = `http://localhost:${port}`;
  async function api(path, body = undefined) {
    const answer = await fetch(`${url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `token ${allRights}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
    return answer;
  }
  await expect(() => api('/version')).toPass({ timeout: 60_000 });

  async function stop() {
    server.kill();
    await once(server, 'exit');
    rmSync(home, { recursive: true });
  }
  return { url, token, api, stop };
}
