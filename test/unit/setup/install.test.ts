import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { isInstalled } from '../../../scripts/setup/is-installed.js';

const script = path.resolve('scripts/setup/install.js');
let project;

function write(file, json) {
  mkdirSync(path.dirname(path.join(project, file)), { recursive: true });
  writeFileSync(path.join(project, file), JSON.stringify(json));
}

function install() {
  const env = { ...process.env, NODE_ENV: 'production', npm_config_offline: 'true' };
  return spawnSync(process.execPath, [script], { cwd: project, env, encoding: 'utf8' });
}

beforeEach(() => {
  project = mkdtempSync(path.join(tmpdir(), 'an install '));
  write('package.json', { engines: { node: '>=20' }, devDependencies: { tool: 'file:tool' } });
  write('tool/package.json', { name: 'tool', version: '1.0.0' });
});
afterEach(() => rmSync(project, { recursive: true }));

test('installs development packages, with or without a lockfile, once', { timeout: 60_000 }, () => {
  expect(install().stdout).toContain('npm install');
  expect(install()).toMatchObject({ status: 0, stdout: '' });

  rmSync(path.join(project, 'node_modules'), { recursive: true });
  expect(install().stdout).toContain('npm ci');
  expect(existsSync(path.join(project, 'node_modules/tool/package.json'))).toBe(true);
});

test('fails when npm does', { timeout: 60_000 }, () => {
  write('package-lock.json', { lockfileVersion: 3, packages: {} });
  expect(install().status).toBe(1);
});

test('names the Node that it needs, and installs nothing on an older one', () => {
  write('package.json', { engines: { node: '>=999' } });
  const { status, stdout, stderr } = install();
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`needs Node >=999, and this is Node ${process.versions.node}`);
});

test.each([
  ['the same version', { version: '1.0.0' }, { version: '1.0.0' }, true],
  ['another version', { version: '1.0.1' }, { version: '1.0.0' }, false],
  ['a missing package', { version: '1.0.0', dev: true }, undefined, false],
  ['a missing optional package', { version: '1.0.0', optional: true }, undefined, true],
])('compares the lockfile with what is installed: %s', (_, wanted, present, expected) => {
  write('package-lock.json', { packages: { '': {}, 'node_modules/tool': wanted } });
  write('node_modules/.package-lock.json', { packages: { 'node_modules/tool': present } });
  expect(isInstalled(project)).toBe(expected);
});
