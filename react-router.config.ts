import type { Config } from '@react-router/dev/config';
import { finishSite } from './build/finish-site.ts';
import { sitePath } from './build/paths.ts';
import { getLoadedSite } from './src/content/.server/content.ts';
import { localise } from './src/i18n/addresses.ts';

export default {
  appDirectory: 'src',
  // Not the output folder, which a failed build must leave whole. Two builds can run at once.
  buildDirectory: sitePath(`.build/${process.pid}`),
  serverBuildFile: 'index.mjs',
  ssr: false,
  prerender: async ({ getStaticPaths }) => [
    ...getStaticPaths(),
    ...(await getLoadedSite()).contents.flatMap(({ language, pageList }) => [
      ...pageList.filter(({ pattern }) => pattern).map(({ path }) => localise(path, language)),
      // No page has this path, so the `*` route answers it and becomes a 404.html.
      `${language.base}/404`,
    ]),
  ],
  buildEnd: ({ reactRouterConfig }) => finishSite(reactRouterConfig.buildDirectory),
  // Every build warns of a flag that is left unset.
  future: {
    v8_middleware: true,
    v8_passThroughRequests: false,
    v8_splitRouteModules: false,
    v8_trailingSlashAwareDataRequests: false,
    v8_viteEnvironmentApi: true,
  },
} satisfies Config;
