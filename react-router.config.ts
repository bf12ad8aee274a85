import type { Config } from '@react-router/dev/config';

export default {
  appDirectory: 'src',
  buildDirectory: process.env.BUILD_DIR ?? '.build/router',
  ssr: false,
  // No page has the last path, so the `*` route answers it and becomes 404.html.
  prerender: ({ getStaticPaths }) => [...getStaticPaths(), '/404'],
  // Every build warns of a flag that is left unset.
  future: {
    v8_middleware: false,
    v8_passThroughRequests: false,
    v8_splitRouteModules: false,
    v8_trailingSlashAwareDataRequests: false,
    v8_viteEnvironmentApi: false,
  },
} satisfies Config;
