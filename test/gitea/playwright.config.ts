import { defineConfig } from '@playwright/test';
import { findBrowser, LEAN_BROWSER } from '../setup/find-browser';

// Apart from the other tests, which need only Node. The test builds the site and starts Gitea.
export default defineConfig({
  outputDir: '../../test-results/gitea',
  timeout: 600_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    reducedMotion: 'reduce',
    extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findBrowser('tests'), args: LEAN_BROWSER },
  },
});
