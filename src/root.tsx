import './theme/styles';
import { MantineProvider } from '@mantine/core';
import type { ReactNode } from 'react';
import { Links, Meta, Outlet, Scripts, ScrollRestoration, useRouteLoaderData } from 'react-router';
import type { Route } from './+types/root';
import { ShellContext } from './router/shell-context';
import { getContent, getLoadedSite } from './content/.server/content';
import { buildShell, type Shell } from './content/.server/views/shell';
import { ErrorScreen } from './layout/error-screen';
import { Frame } from './layout/frame';
import { NoticeScript } from './layout/site-notice';
import { theme } from './theme/theme';

/**
 * Loaded once per document, so that the error screen has its labels even when offline. Switching
 * language loads a new document.
 */
export async function loader({ request }: Route.LoaderArgs): Promise<Shell> {
  return buildShell(await getContent(request), (await getLoadedSite()).contents);
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const shell = useRouteLoaderData<Shell>('root');
  return (
    <html
      lang={shell?.language.locale}
      data-analytics={shell?.analytics?.endpoint}
      data-mantine-color-scheme="light"
      suppressHydrationWarning
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content={shell?.palette.themeColour} />
        <style media="screen">{shell?.palette.styles}</style>
        {shell?.fontStyles && <style>{shell.fontStyles}</style>}
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        {shell?.notice && <NoticeScript {...shell.notice} />}
        <Meta />
        <Links />
      </head>
      <body data-surface="base">
        <MantineProvider
          theme={theme}
          forceColorScheme="light"
          withStaticClasses={false}
          withGlobalClasses={false}
        >
          {children}
        </MantineProvider>
        <ScrollRestoration />
        <Scripts />
      </body>
    </html>
  );
}

export default function App({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <ShellContext value={loaderData}>
      <Frame>
        <Outlet />
      </Frame>
    </ShellContext>
  );
}

export function ErrorBoundary({ loaderData, error }: Route.ErrorBoundaryProps): ReactNode {
  // Only the development server can be without its content.
  if (!loaderData) throw error;
  return (
    <ShellContext value={loaderData}>
      <main>
        <ErrorScreen />
      </main>
    </ShellContext>
  );
}
