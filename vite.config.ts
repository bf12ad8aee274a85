import { reactRouter } from '@react-router/dev/vite';
import { defineConfig } from 'vite';
import { patchRouter } from './build/patch-router.ts';
import { outDir, packageRoot, sitePath, SOURCE_ALIAS } from './build/paths.ts';
import { assertReplaceable } from './build/replace-site.ts';
import { reportProgress } from './build/report-progress.ts';
import { subsetFonts } from './build/subset-fonts.ts';
import { contentPlugin } from './src/content/.server/vite-plugin.ts';

// Left alone, the bundler makes some fifty small files a page, which compress badly. Each group
// takes the files that it names, and whatever they import that no earlier group has taken.
const CHUNKS = [
  { name: 'react', test: /node_modules[\\/](react|react-dom|react-router)[\\/]/ },
  {
    name: 'shell',
    test: /src[\\/](layout[\\/](frame|error-screen)|components[\\/](section|icon)|(router|i18n|analytics)[\\/][\w-]+)\.tsx?$|MantineProvider\.mjs$/,
  },
  // Helpers too small for a request of their own.
  {
    name: 'shared',
    test: /@mantine[\\/](hooks|core[\\/]esm[\\/]core)[\\/]|IconArrow/,
    minShareCount: 3,
  },
];

// The licence asks for a notice, and minifying removes the library's own.
const OPENPGP_NOTICE =
  '/*! Includes OpenPGP.js, under the LGPL 3.0 or later. Source and licence: https://openpgpjs.org/ */';

export default defineConfig(({ command }) => ({
  // In an owner's site, the libraries lie beside the package and not within it.
  cacheDir: sitePath('node_modules/.vite'),
  server: { fs: { allow: [packageRoot, sitePath('node_modules')] } },
  plugins: [
    { name: 'check-out-dir', apply: 'build', config: () => assertReplaceable(outDir()) },
    contentPlugin(),
    reactRouter(),
    subsetFonts(),
    patchRouter(),
    reportProgress(),
  ],
  resolve: { alias: SOURCE_ALIAS },
  // Short class names count, since every page carries its styles in its HTML.
  css: { modules: command === 'build' ? { generateScopedName: '[hash:base64:5]' } : {} },
  // Prerendering happens in a plugin, which would be reported as slow on every build.
  build: {
    assetsInlineLimit: 0,
    emptyOutDir: true,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  environments: {
    client: {
      build: {
        rolldownOptions: {
          output: {
            codeSplitting: { groups: CHUNKS },
            postBanner: ({ name }) => (name === 'encrypt.client' ? OPENPGP_NOTICE : ''),
          },
        },
      },
    },
    // Node reads these as modules whatever the site's package.json says.
    ssr: { build: { rolldownOptions: { output: { chunkFileNames: '[name]-[hash].mjs' } } } },
  },
  // Found late, a dependency of a dialog or another page would reload the page being worked on.
  optimizeDeps: { entries: ['src/**/*.tsx'] },
}));
