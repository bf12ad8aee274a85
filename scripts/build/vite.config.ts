import { defineConfig, mergeConfig, type Plugin } from 'vite';
import siteConfig from '../../vite.config';

const ROUTER_GIVES_UP = /console\.error\(\s*`Error loading route module/;
const FAIL_WHEN_SHOWN = `
  dispatchEvent(new Event('vite:preloadError'));
  return { default() { throw error; } };`;

/**
 * When a page's code does not load, the router reloads the page that the visitor is leaving, even
 * offline or on a mere hover over a link, and has no option against it. With this, such a page fails
 * like a missing dialog, once it is shown, and `src/deploy` decides what follows.
 */
const reportMissingRoutes: Plugin = {
  name: 'report-missing-routes',
  transform: {
    filter: { id: /node_modules\/react-router\//, code: ROUTER_GIVES_UP },
    handler: (code) => code.replace(ROUTER_GIVES_UP, `${FAIL_WHEN_SHOWN} $&`),
  },
};

export default defineConfig((env) =>
  mergeConfig(siteConfig(env), {
    plugins: [reportMissingRoutes],
    // Prerendering happens in a plugin, which would be reported as slow on every build.
    build: { rollupOptions: { checks: { bundlerTimings: false } } },
  }),
);
