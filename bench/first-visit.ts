import type { Browser, CDPSession, Page, ViewportSize } from '@playwright/test';
import { getContent } from '../src/content/.server/content';

export const PHONE = { width: 412, height: 823 };
export const DESKTOP = { width: 1440, height: 900 };

/** A tab with no cache and no stored choice, whatever a test runner's defaults are. */
export function openFreshTab(browser: Browser, viewport: ViewportSize): Promise<Page> {
  return browser.newPage({
    viewport,
    storageState: { cookies: [], origins: [] },
  });
}

export const SLOWDOWN = 4;

/** Gives the tab the processor of a cheap phone. */
export async function throttleCpu(page: Page): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return session;
}

/** Waits for the consent banner, which is the last thing that a page does by itself. */
export async function openFully(page: Page, url: string): Promise<void> {
  const response = await page.goto(url);
  if (!response?.ok()) throw new Error(`${url} is not a page of the site.`);
  const { site, consent } = await getContent(new Request(url));
  if (!site.consentBanner) return page.waitForLoadState('networkidle');
  await page.getByRole('button', { name: consent.banner.acceptAll }).waitFor();
}
