import { defineConfig } from 'vitest/config';
import { FIXTURE } from './test/support/sites.ts';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    env: { CONTENT_DIR: FIXTURE },
    // Other stylesheets are left empty, but a link needs this one's address.
    css: { include: [/\.css\?url/] },
    restoreMocks: true,
    unstubGlobals: true,
    unstubEnvs: true,
    // Starting jsdom, importing Mantine and reading the content take seconds each time.
    isolate: false,
    testTimeout: 30_000,
    // The default spares a core, which on two cores leaves a single worker.
    maxWorkers: '100%',
    // The content pipeline makes much short-lived garbage.
    execArgv: ['--max-semi-space-size=64'],
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/unit/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'component',
          include: ['test/component/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: 'test/support/setup-dom.ts',
        },
      },
    ],
    coverage: {
      // It instruments these files alone, whereas V8's counters would slow all code by a sixth.
      provider: 'istanbul',
      include: ['src/schemas/forms/**', 'src/forms/**/compose*.ts', 'src/forms/draft/links.ts'],
      reporter: ['text'],
      thresholds: { 100: true },
    },
  },
});
