import path from 'node:path';
import { build, defaultClientConditions, type Plugin, type Rolldown } from 'vite';
import { packageRoot, SOURCE_ALIAS } from '../paths.ts';

/** Within the hashed folder, which the hosts let a browser keep. */
const FOLDER = 'assets/editor';

/** Sveltia loads these only for fields that this editor has none of: code, and maps. */
const UNUSED = /^(@shikijs\/|leaflet|terra-draw)/;

/** The preview gives the loaders their content, and a browser has no disk to read. */
const withoutDisk: Plugin = {
  name: 'without-disk',
  load: (id) => (id.endsWith('/read-content.ts') ? 'export let readContent;' : undefined),
};

interface Bundle {
  script: string;
  worker: string;
  previewStyles: string;
}

/** A build of its own, so that a visitor's pages share nothing with it. Returns the addresses. */
export async function bundleEditor(siteDir: string): Promise<Bundle> {
  const { output } = (await build({
    root: packageRoot,
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [withoutDisk],
    resolve: {
      alias: { ...SOURCE_ALIAS, path: 'pathe' },
      // The Markdown parser would otherwise use the document, which a worker lacks.
      conditions: ['worker', ...defaultClientConditions],
    },
    build: {
      outDir: path.resolve(siteDir),
      emptyOutDir: false,
      assetsDir: FOLDER,
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: { editor: 'src/editor/main.ts', worker: 'src/editor/worker/main.ts' },
        external: UNUSED,
      },
    },
  })) as Rolldown.RolldownOutput;
  const toAddress = (name: RegExp): string =>
    `/${output.find(({ fileName }) => name.test(fileName))?.fileName}`;
  return {
    script: toAddress(/\/editor-[\w-]+\.js$/),
    worker: toAddress(/\/worker-[\w-]+\.js$/),
    previewStyles: toAddress(/\/style-[\w-]+\.css$/),
  };
}
