import { defineConfig, mergeConfig } from 'vite';
import siteConfig from '../../vite.config';
import { patch } from './patch';

// When a page's code does not load, the router reloads the page being left, even offline or on a
// mere hover. With this, the page fails once it is shown, and `src/deploy` decides what follows.
const reportMissingRoutes = patch(
  'react-router',
  'report-missing-routes',
  /console\.error\(\s*`Error loading route module/,
  "dispatchEvent(new Event('vite:preloadError')); return { default() { throw error; } }; $&",
);

// The router forgets `caseSensitive` in the browser, so 404.html would not hydrate at /Contact.
const keepCaseSensitive = patch(
  'react-router',
  'keep-case-sensitive',
  /let dataRoute = \{(?=\s*id: route\.id,\s*index: route\.index,\s*path: route\.path\s*\})/,
  '$& caseSensitive: route.caseSensitive,',
);

// Under `default-src 'none'`, Firefox refuses `<link rel="prefetch">` and logs a violation.
const prefetchByFetch = patch(
  'react-router',
  'prefetch-by-fetch',
  /rel: "prefetch", as: "fetch", href\b/,
  "ref(link) { if (link) link.fetched ??= fetch(href, { priority: 'low' }).then((data) => data.blob()).catch(() => {}); }",
);

// Mantine swaps each id for a random one on mounting, which draws every field, tab and carousel a
// second time within the task that hydrates. React's own ids are unique already.
const keepIds = patch('@mantine/hooks', 'keep-ids', /setUuid\(randomId\(\)\);/, '');

// Embla measures even an inactive carousel, and so would measure them all in the task that hydrates.
const waitUntilActive = patch(
  'embla-carousel-react',
  'wait-until-active',
  /return \[setViewport, emblaApi\]/,
  'return [options.active === false ? undefined : setViewport, emblaApi]',
);

export default defineConfig((env) =>
  mergeConfig(siteConfig(env), {
    plugins: [reportMissingRoutes, keepCaseSensitive, prefetchByFetch, keepIds, waitUntilActive],
    // Prerendering happens in a plugin, which would be reported as slow on every build.
    build: { rollupOptions: { checks: { bundlerTimings: false } } },
  }),
);
