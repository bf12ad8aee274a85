import type { Config } from '@react-router/dev/config';

export default {
  appDirectory: 'src',
  buildDirectory: process.env.BUILD_DIR ?? '.build/router',
  ssr: false,
  // No page has the last path, so the `*` route answers it and becomes 404.html.
  prerender: ({ getStaticPaths }) => [...getStaticPaths(), '/404'],
} satisfies Config;
