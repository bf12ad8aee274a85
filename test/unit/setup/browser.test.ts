import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findBrowser } from '../../../scripts/setup/browser';

let folder;
const located = (name) => path.join(folder, process.platform === 'win32' ? `${name}.exe` : name);

vi.mock('@playwright/test', () => ({ chromium: { executablePath: () => located('playwright') } }));

function addProgram(name) {
  writeFileSync(located(name), '', { mode: 0o755 });
  return located(name);
}

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'browser-'));
  vi.stubEnv('PATH', folder);
  vi.stubEnv('CHROME_PATH', '');
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

test("prefers CHROME_PATH to the PATH, and the PATH to Playwright's own", () => {
  expect(findBrowser()).toBeUndefined();
  for (const name of ['playwright', 'google-chrome', 'chromium']) {
    addProgram(name);
    expect(findBrowser()).toBe(located(name));
  }
  vi.stubEnv('CHROME_PATH', addProgram('chosen'));
  expect(findBrowser()).toBe(located('chosen'));
});

test.each(['missing', '.'])('refuses a CHROME_PATH that is no program: %s', (name) => {
  addProgram('chromium');
  const wrong = path.join(folder, name);
  vi.stubEnv('CHROME_PATH', wrong);
  expect(findBrowser).toThrow(`CHROME_PATH is "${wrong}", which is not a program`);
});
