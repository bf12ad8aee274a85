import { chromium, type Browser } from '@playwright/test';
import { findBrowser, LEAN_BROWSER } from '../test/setup/find-browser';
import { TRUST_SERVER } from './serve';

export const BROWSER_FLAGS = [
  TRUST_SERVER,
  // The browser's own traffic would compete with the page's.
  ...LEAN_BROWSER,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export function requireBrowser(): string {
  const found = findBrowser('benchmarks');
  if (found) return found;
  throw new Error(
    'No Chromium or Chrome was found. Set CHROME_PATH, or run "npm test" to get one.',
  );
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: requireBrowser(), args: BROWSER_FLAGS });
}
