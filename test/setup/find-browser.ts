import { chromium } from '@playwright/test';
import which from 'which';

// On Ubuntu `chromium-browser` may be a stub that only asks for a snap, so it comes last.
const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chrome', 'chromium-browser'];
const HEADLESS_SHELL = 'chromium-headless-shell';

/** The full path of the first of these programs that exists. Each is a path, or a name on the PATH. */
export const findOnPath = (...names: string[]): string | undefined =>
  names.flatMap((name) => which.sync(name, { nothrow: true }) ?? [])[0];

/**
 * `CHROME_PATH`, a browser on the PATH, or Playwright's own. Tests prefer the headless shell, which
 * runs them sooner, and benchmarks prefer the whole browser, which is what visitors have.
 */
export function findBrowser(use: 'tests' | 'benchmarks'): string | undefined {
  const chosen = process.env.CHROME_PATH;
  const names = use === 'tests' ? [HEADLESS_SHELL, ...NAMES] : [...NAMES, HEADLESS_SHELL];
  if (!chosen) return findOnPath(...names, chromium.executablePath());
  if (findOnPath(chosen)) return chosen;
  throw new Error(
    `CHROME_PATH is "${chosen}", which is not a program. Point it at Chromium or Chrome, or unset it.`,
  );
}

/**
 * Leaves out what would compete with the page for the processor: an emulated graphics card, and two
 * hidden pages for the address bar of every window. The list of features replaces Playwright's own.
 */
export const LEAN_BROWSER = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,Translate',
];
