import { rmSync } from 'node:fs';
import { preview, type PreviewServer } from 'vite';
import { createLocalHost } from './local-host.ts';
import { writeEditor } from './write-editor.ts';

/** The editor on a local content folder, for this computer alone. */
export async function serveEditor(
  contentDir: string,
  port: number,
  siteUrl: string,
): Promise<PreviewServer> {
  const outDir = `.build/editor-${process.pid}`;
  process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
  await writeEditor(outDir, contentDir, { repository: 'local', siteUrl });
  return preview({
    configFile: false,
    logLevel: 'silent',
    appType: 'mpa',
    build: { outDir },
    preview: {
      port,
      strictPort: true,
      open: process.stdout.isTTY && '/admin',
      cors: false,
      headers: { 'X-Frame-Options': 'DENY' },
      // The site's own drawings, for the preview.
      proxy: { '/static': siteUrl },
    },
    plugins: [
      {
        name: 'local-host',
        configurePreviewServer({ middlewares }) {
          middlewares.use('/api/v1', createLocalHost(contentDir));
          middlewares.use((request, response, next) =>
            request.url === '/' ? response.writeHead(302, { Location: '/admin' }).end() : next(),
          );
        },
      },
    ],
  });
}
