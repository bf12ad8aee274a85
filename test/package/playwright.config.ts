import { defineConfig } from '@playwright/test';
import { BROWSER_TESTS } from '../support/playwright-config';
import { FIXTURE } from '../support/sites';

// The support files compare an owner's site with this content.
process.env.CONTENT_DIR = FIXTURE;

export default defineConfig(BROWSER_TESTS, {
  globalSetup: './install-package.ts',
  outputDir: '../../test-results/package',
  reporter: 'list',
  // Installing and building take most of it.
  timeout: 600_000,
  use: { actionTimeout: 60_000 },
});
