import { chromium, type Browser } from '@playwright/test';
import { launch, type LaunchedChrome } from 'chrome-launcher';
import { findBrowser, LEAN_BROWSER } from '../scripts/setup/browser';

// The browser's own traffic would compete with the page's.
const QUIET = [
  ...LEAN_BROWSER,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

function browserPath() {
  const found = findBrowser('benchmarks');
  if (found) return found;
  throw new Error(
    'No Chromium or Chrome was found. Set CHROME_PATH, or run "npm test" to get one.',
  );
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: browserPath(), args: QUIET });
}

/** Lighthouse drives a browser of its own, through a debugging port. */
export function launchForLighthouse(): Promise<LaunchedChrome> {
  // Chromium refuses to start its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return launch({ chromePath: browserPath(), chromeFlags: ['--headless', ...QUIET, ...asRoot] });
}
