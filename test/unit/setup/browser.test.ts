import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findBrowser } from '../../setup/find-browser';

let folder;
const located = (name) => path.join(folder, process.platform === 'win32' ? `${name}.exe` : name);

function addProgram(name) {
  writeFileSync(located(name), '', { mode: 0o755 });
  return located(name);
}

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'browser-'));
  vi.spyOn(chromium, 'executablePath').mockReturnValue(located('playwright'));
  vi.stubEnv('PATH', folder);
  vi.stubEnv('CHROME_PATH', '');
});
afterEach(() => {
  rmSync(folder, { recursive: true });
});

test("prefers CHROME_PATH to the PATH, and the PATH to Playwright's own", () => {
  expect(findBrowser('tests')).toBeUndefined();
  for (const name of ['playwright', 'google-chrome', 'chromium']) {
    addProgram(name);
    expect(findBrowser('tests')).toBe(located(name));
  }
  vi.stubEnv('CHROME_PATH', addProgram('chosen'));
  expect(findBrowser('tests')).toBe(located('chosen'));
});

test('tests prefer the headless shell, and benchmarks take it only for want of a browser', () => {
  const shell = addProgram('chromium-headless-shell');
  expect(findBrowser('benchmarks')).toBe(shell);
  const whole = addProgram('chromium');
  expect([findBrowser('tests'), findBrowser('benchmarks')]).toEqual([shell, whole]);
});

test.each(['missing', '.'])('refuses a CHROME_PATH that is no program: %s', (name) => {
  addProgram('chromium');
  const wrong = path.join(folder, name);
  vi.stubEnv('CHROME_PATH', wrong);
  expect(() => findBrowser('tests')).toThrow(`CHROME_PATH is "${wrong}", which is not a program`);
});
