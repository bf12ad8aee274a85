import { resolve, sep } from 'node:path';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';
import { contentDir, forgetReading, getReading } from './content.ts';

/** What the routes depend on. They are registered once, when the server starts. */
async function routing(): Promise<string> {
  const { contents } = await getReading();
  return JSON.stringify(
    contents.map(({ language, pageList }) => [
      language.base,
      pageList.map(({ path, module }) => path + module),
    ]),
  );
}

function serveImages(server: ViteDevServer): void {
  server.middlewares.use('/assets/images', (request, response, next) => {
    getReading().then(({ assets }) => {
      const address = request.originalUrl ?? '';
      const bytes = assets.get(address);
      if (!bytes) return next();
      response.setHeader('Content-Type', address.endsWith('.svg') ? 'image/svg+xml' : 'image/webp');
      response.end(bytes);
    }, next);
  });
}

function watchContent(server: ViteDevServer): void {
  const folder = resolve(contentDir());
  const routingAtStart = routing().catch(() => undefined);
  let timer: NodeJS.Timeout | undefined;

  async function refresh(): Promise<void> {
    forgetReading();
    try {
      if ((await routing()) !== (await routingAtStart)) return await server.restart();
      server.config.logger.info('The content is in order.', { timestamp: true });
      server.ws.send({ type: 'full-reload' });
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      server.config.logger.error(message, { timestamp: true });
      server.ws.send({ type: 'error', err: { message, stack: '' } });
    }
  }

  server.watcher.add(folder).on('all', (_, file) => {
    // A changed schema makes Vite restart within this process, which the reading would outlive.
    if (server.config.configFileDependencies.includes(normalizePath(file))) forgetReading();
    if (!resolve(file).startsWith(folder + sep)) return;
    // Saving one file can be several events, with the file empty or gone in between.
    clearTimeout(timer);
    timer = setTimeout(() => void refresh(), 100);
  });
}

/** Brings the content folder into Vite: its images, and reloading. */
export function contentPlugin(): Plugin {
  return {
    name: 'content',

    configureServer(server) {
      serveImages(server);
      watchContent(server);
    },

    async generateBundle() {
      if (this.environment.name !== 'client') return;
      for (const [address, source] of (await getReading()).assets) {
        this.emitFile({ type: 'asset', fileName: address.slice(1), source });
      }
    },
  };
}
