import { reactRouter } from '@react-router/dev/vite';
import { defineConfig } from 'vite';
import { contentPlugin } from './src/content/.server/vite-plugin.ts';

// Left alone, the bundler makes some fifty small files a page, which compress badly. Each group
// takes the files that it names, and whatever they import that no earlier group has taken.
const CHUNKS = [
  { name: 'react', test: /node_modules[\\/](react|react-dom)[\\/]/ },
  // These two stand apart so that each is evaluated in a short task of its own.
  { name: 'router', test: /node_modules[\\/]react-router[\\/]/ },
  { name: 'consent', test: /src[\\/]consent[\\/]storage/ },
  {
    name: 'shell',
    test: /src[\\/](layout[\\/](frame|error-screen)|components[\\/](page-meta|section|fill|icon)|deploy[\\/]outdated-tab)\.tsx?$/,
  },
  // Helpers too small for a request of their own.
  {
    name: 'shared',
    test: /@mantine[\\/](hooks|core[\\/]esm[\\/]core)[\\/]|IconArrow/,
    minShareCount: 3,
  },
];

// Chromium then compiles a file as it arrives, off the main thread, and not function by function
// while the page hydrates.
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

export default defineConfig(({ command }) => ({
  plugins: [contentPlugin(), reactRouter()],
  resolve: { tsconfigPaths: true },
  // Short class names count, since every page carries its styles in its HTML.
  css: { modules: command === 'build' ? { generateScopedName: '[hash:base64:5]' } : {} },
  build: { assetsInlineLimit: 0 },
  environments: {
    client: {
      build: {
        rolldownOptions: {
          output: { codeSplitting: { groups: CHUNKS }, postBanner: COMPILE_HINT },
        },
      },
    },
  },
  // Found late, a dependency of a dialog or another page would reload the page being worked on.
  optimizeDeps: { entries: ['src/**/*.tsx'] },
}));
