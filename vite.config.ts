import { reactRouter } from '@react-router/dev/vite';
import { defineConfig } from 'vite';
import { contentPlugin } from './src/content/vite-plugin.server';

// Left alone, the bundler makes some fifty small files a page, which compress badly. Each group
// takes the files that it names, and whatever they import that no earlier group has taken.
const CHUNKS = [
  { name: 'react', test: /node_modules[\\/](react|react-dom|react-router)[\\/]/ },
  {
    name: 'shell',
    test: /src[\\/](layout[\\/](frame|error-screen)|components[\\/](page-meta|section|fill|icon))\.tsx?$/,
  },
  // Helpers too small for a request of their own.
  {
    name: 'shared',
    test: /@mantine[\\/](hooks|core[\\/]esm[\\/]core)[\\/]|IconArrow/,
    minShareCount: 3,
  },
];

export default defineConfig(({ command }) => ({
  plugins: [contentPlugin(), reactRouter()],
  resolve: { tsconfigPaths: true },
  // Short class names count, since every page carries its styles in its HTML.
  css: { modules: command === 'build' ? { generateScopedName: '[hash:base64:5]' } : {} },
  build: { assetsInlineLimit: 0 },
  environments: {
    client: { build: { rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } } } },
  },
  // Found late, a dependency of a dialog or another page would reload the page being worked on.
  optimizeDeps: { entries: ['src/**/*.tsx'] },
}));
