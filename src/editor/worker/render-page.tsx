import type { ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { createRoutesStub } from 'react-router';
import { setLoadedSite } from '../../content/.server/content.ts';
import type { Result } from '../../content/pipeline.ts';
import { localise } from '../../i18n/addresses.ts';
import * as root from '../../root.tsx';
import type { PreviewPage } from '../check/protocol.ts';

interface RouteModule {
  default: ComponentType<{ loaderData: unknown }>;
  loader?: (args: { request: Request }) => unknown;
  handle?: unknown;
}

const ROUTES = import.meta.glob<RouteModule>('../../pages/*/route.tsx', { eager: true });

/** The page as the build would prerender it, by the site's own loaders and components. */
export async function renderPage(
  result: Result,
  { code, path }: PreviewPage,
): Promise<string | undefined> {
  // The notice's id is a hash that only Node can make.
  const [first, ...others] = result.contents.map((each) => ({
    ...each,
    site: { ...each.site, notice: undefined },
  }));
  const content = result.contents.find(({ language }) => language.code === code);
  const module = content?.pageList.find((page) => page.path === path)?.module;
  const route = ROUTES[`../../pages/${module}/route.tsx`];
  if (!first || !content || !route) return undefined;

  setLoadedSite({ ...result, contents: [first, ...others] });
  const address = localise(path, content.language);
  const request = new Request(new URL(address, location.origin));
  const app = root as unknown as RouteModule;
  const data = { root: await app.loader?.({ request }), page: await route.loader?.({ request }) };
  const Page = () => <route.default loaderData={data.page} />;
  const App = () => (
    <root.Layout>
      <app.default loaderData={data.root} />
    </root.Layout>
  );
  const page = { id: 'page', path: '*', Component: Page, handle: route.handle };
  const Router = createRoutesStub([{ id: 'root', Component: App, children: [page] }]);
  return renderToStaticMarkup(
    <Router initialEntries={[address]} hydrationData={{ loaderData: data }} />,
  );
}
