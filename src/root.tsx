import './theme/styles';
import { MantineProvider } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  Links,
  Meta,
  Outlet,
  Scripts,
  ScrollRestoration,
  type ShouldRevalidateFunctionArgs,
} from 'react-router';
import type { Route } from './+types/root';
import { ShellContext } from './shell/shell-context';
import { getContent } from './content/.server/content';
import { shellOf } from './content/.server/views/shell';
import { useReloadIfOutdated } from './loading/outdated-tab';
import { ErrorScreen } from './layout/error-screen';
import { Frame } from './layout/frame';
import type { Shell } from './schemas/content/shell';
import { theme } from './theme/theme';

export async function loader(): Promise<Shell> {
  return shellOf(await getContent());
}

/** A change of query or step stays on its page, and must not wait for the network. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return currentUrl.pathname !== nextUrl.pathname;
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en-GB" data-mantine-color-scheme="light">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#0a1220" />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <Meta />
        <Links />
      </head>
      <body data-surface="night">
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

export function ErrorBoundary(): ReactNode {
  return useReloadIfOutdated() ? null : <ErrorScreen />;
}
