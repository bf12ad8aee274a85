import { chromium } from '@playwright/test';
import { findOnPath, isProgram } from './programs';

// On Ubuntu `chromium-browser` may be a stub that only asks for a snap, so it comes last.
const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chrome', 'chromium-browser'];

/** The browser for tests and benchmarks: `CHROME_PATH`, one on the PATH, or Playwright's own. */
export function findBrowser(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (!chosen) return findOnPath(...NAMES) ?? [chromium.executablePath()].find(isProgram);
  if (isProgram(chosen)) return chosen;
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
