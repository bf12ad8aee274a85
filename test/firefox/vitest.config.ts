import { defineConfig } from 'vitest/config';

// Apart from the other tests, which need no Firefox. The set-up may have to build the site.
export default defineConfig({
  test: {
    include: ['test/firefox/*.test.ts'],
    hookTimeout: 300_000,
    testTimeout: 60_000,
    expect: { poll: { timeout: 10_000 } },
  },
});
