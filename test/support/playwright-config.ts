import { defineConfig } from '@playwright/test';
import { findBrowser, LEAN_BROWSER } from '../setup/find-browser';

// Every page is of one site, and starting a process for each is slow.
const SHARED_PROCESS = ['--disable-site-isolation-trials', '--renderer-process-limit=1'];

export const BROWSER_TESTS = defineConfig({
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    // Waiting for animations is slow. The tests of motion turn it on.
    reducedMotion: 'reduce',
    // Compressing would only slow the preview. The tests of bytes compress for themselves.
    extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
    viewport: { width: 1440, height: 900 },
    launchOptions: {
      executablePath: findBrowser('tests'),
      args: [...LEAN_BROWSER, ...SHARED_PROCESS],
    },
    // A new context costs more than most tests do. A reused one is emptied between them.
    reuseContext: true,
  },
});

interface Options {
  contentDir: string;
  siteDir: string;
  port: number;
}

/** Builds a content folder, serves it, and points the browser tests at both. */
export function testSite({ contentDir, siteDir, port }: Options) {
  // The build, the preview and the tests' workers all inherit these.
  Object.assign(process.env, { CONTENT_DIR: contentDir, OUT_DIR: siteDir });
  const preview = `npm run preview -- --port ${port}`;

  return defineConfig(BROWSER_TESTS, {
    use: { baseURL: `http://localhost:${port}` },
    webServer: {
      command: process.env.SKIP_BUILD ? preview : `npm run build && ${preview}`,
      cwd: process.cwd(),
      url: `http://localhost:${port}`,
      timeout: 300_000,
    },
  });
}
