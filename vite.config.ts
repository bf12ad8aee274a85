import { reactRouter } from '@react-router/dev/vite';
import { defineConfig } from 'vite';
import { contentPlugin } from './src/content/vite-plugin.server';

export default defineConfig(({ command }) => ({
  plugins: [contentPlugin(), reactRouter()],
  resolve: { tsconfigPaths: true },
  // Short class names count, since every page carries its styles in its HTML.
  css: { modules: command === 'build' ? { generateScopedName: '[hash:base64:5]' } : {} },
  build: { assetsInlineLimit: 0 },
  // Found late, a dependency of a dialog or another page would reload the page being worked on.
  optimizeDeps: { entries: ['src/**/*.tsx'] },
}));
