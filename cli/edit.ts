import { serveEditor } from '../build/editor/serve-editor.ts';
import { contentDir } from '../src/content/.server/content.ts';
import { runRouter } from './run-router.ts';

/** Serves the editor on `port`, and unless `--no-site` is given, the dev server on the port below. */
export async function edit({ port, site }: { port: number; site: boolean }): Promise<void> {
  console.log('Bundling the editor');
  await serveEditor(contentDir(), port, `http://localhost:${port - 1}`);
  console.log(`The editor is at http://localhost:${port}/admin (Ctrl+C stops it)`);
  // Without a handler, a signal would skip the editor's cleanup on `exit`.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

  // The editor stays open if the site's server stops, as it does on content with a fault.
  if (site) await runRouter('dev', [`--port=${port - 1}`, '--strictPort', '--clearScreen=false']);
}
