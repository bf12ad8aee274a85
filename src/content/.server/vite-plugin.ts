import { lookup } from 'mime-types';
import { extname, resolve, sep } from 'node:path';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';
import { localise } from '../../i18n/addresses.ts';
import { isDrawing } from '../../schemas/media.ts';
import { percentDecode } from '../percent-decode.ts';
import { contentDir, clearLoadedSite, getContent, getLoadedSite, findPage } from './content.ts';
import { getArtwork, listDrawings } from './views/artwork.ts';

/** Routes are registered only at startup, so the dev server restarts when this string changes. */
async function serialiseRoutes(): Promise<string> {
  const { contents } = await getLoadedSite();
  const routes = contents.flatMap(({ language, pageList }) =>
    pageList.map(({ path, module }) => localise(path, language) + module),
  );
  return JSON.stringify([listDrawings(contents), routes]);
}

function serveAssets(server: ViteDevServer): void {
  server.middlewares.use((request, response, next) => {
    const [address = ''] = percentDecode(request.url ?? '').split('?');
    if (!/^\/(assets|files)\//.test(address)) return next();
    getLoadedSite().then(({ assets }) => {
      const bytes = assets.get(address);
      if (!bytes) return next();
      response.setHeader('Content-Type', lookup(address) || 'application/octet-stream');
      response.end(bytes);
    }, next);
  });
}

function redirectAliases(server: ViteDevServer): void {
  server.middlewares.use((request, response, next) => {
    const { pathname, search } = new URL(`http://localhost${request.originalUrl}`);
    getLoadedSite().then(({ redirects }) => {
      const moved = redirects.find(({ from, isAutomatic }) => isAutomatic && from === pathname);
      if (!moved) return next();
      // Do not let the browser cache the redirect: the next save may change the slug.
      response.writeHead(301, { Location: moved.to + search, 'Cache-Control': 'no-store' }).end();
    }, next);
  });
}

/** Rewrites unknown URLs to the 404 page, as a host does. The router would show its error screen. */
function serveNotFound(server: ViteDevServer): void {
  server.middlewares.use((incoming, _, next) => {
    const request = new Request(`http://localhost${incoming.originalUrl}`);
    if (extname(new URL(request.url).pathname)) return next();
    getContent(request).then((content) => {
      if (!findPage(content, request)) incoming.originalUrl = `${content.language.base}/404`;
      next();
    }, next);
  });
}

function watchContent(server: ViteDevServer): void {
  const folder = resolve(contentDir());
  const routingAtStart = serialiseRoutes().catch(() => undefined);
  let timer: NodeJS.Timeout | undefined;

  async function refresh(): Promise<void> {
    clearLoadedSite();
    try {
      if ((await serialiseRoutes()) !== (await routingAtStart)) return await server.restart();
      server.config.logger.info('The content is in order.', { timestamp: true });
      server.ws.send({ type: 'full-reload' });
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      server.config.logger.error(message, { timestamp: true });
      server.ws.send({ type: 'error', err: { message, stack: '' } });
    }
  }

  server.watcher.add(folder).on('all', (_, file) => {
    // Vite restarts in the same process when a schema changes, so clear the cached content.
    if (server.config.configFileDependencies.includes(normalizePath(file))) clearLoadedSite();
    if (!resolve(file).startsWith(folder + sep)) return;
    // Debounce: one save can fire several events, with the file empty or missing in between.
    clearTimeout(timer);
    timer = setTimeout(() => void refresh(), 100);
  });
}

/** Brings the content folder into Vite: its images and downloads, its 404 page, and reloading. */
export function contentPlugin(): Plugin {
  return {
    name: 'content',

    // As a constant, this lets the bundler leave out the home page's drawing.
    async config(_, { command }) {
      if (command !== 'build') return;
      const { hero } = getArtwork((await getLoadedSite()).contents[0]);
      return { define: { 'import.meta.env.WITHOUT_FORTRESS': !isDrawing(hero) } };
    },

    configureServer(server) {
      serveAssets(server);
      watchContent(server);
      // A returned hook adds its middleware after Vite's own, and before the router's.
      return () => {
        redirectAliases(server);
        serveNotFound(server);
      };
    },

    async generateBundle() {
      if (this.environment.name !== 'client') return;
      for (const [address, source] of (await getLoadedSite()).assets) {
        this.emitFile({ type: 'asset', fileName: address.slice(1), source });
      }
    },
  };
}
