import { defineConfig } from '@playwright/test';
import { testSite } from '../support/playwright-config';
import { readContents } from '../support/read-contents';

const anyFirm = { name: 'site' };
// The sample is also held to the product's own standard for every page's HTML.
const sample = { name: 'sample', testDir: '../e2e', testMatch: 'html.spec.ts' };

export default defineConfig(
  testSite({
    contentDir: process.env.CONTENT_DIR ?? 'src/data',
    siteDir: process.env.OUT_DIR ?? 'dist',
    // The next port, so that these tests can run beside the product's.
    port: Number(process.env.PORT ?? 4199) + 1,
  }),
  {
    projects: (await readContents())[0].site.sample ? [anyFirm, sample] : [anyFirm],
    outputDir: '../../test-results/site',
  },
);
