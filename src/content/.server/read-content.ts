import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { hasError } from '../findings.ts';
import type { Input, InputFile } from '../input.ts';
import type { Content } from '../kinds/content.ts';
import { runPipeline, type Options, type Result } from '../pipeline.ts';
import { ContentError } from '../report/content-error.ts';
import { listFolder } from './list-files.ts';
import { processFont } from './process-font.ts';
import { measureImage, processImage, readPixels, removeMetadata } from './process-image.ts';

/** A site that builds: none of its findings is an error. */
export type LoadedSite = Result & { contents: [Content, ...Content[]] };

const toInputFile = (file: string): InputFile => ({
  size: statSync(file).size,
  read: () => readFileSync(file),
});

const builtInFiles = new Map<string, InputFile | undefined>();

function findBuiltIn(path: string): InputFile | undefined {
  const file = join(import.meta.dirname, '..', path);
  if (!builtInFiles.has(path))
    builtInFiles.set(path, existsSync(file) ? toInputFile(file) : undefined);
  return builtInFiles.get(path);
}

/** The pipeline's `Input` for Node. The editor has its own, which works in a browser. */
export function createDiskInput(dir: string): Input {
  const files = new Map(
    listFolder(dir).map(({ path, isStrayLink }): [string, InputFile] => [
      path.normalize(),
      isStrayLink
        ? { isStrayLink, size: 0, read: () => new Uint8Array() }
        : toInputFile(`${dir}/${path}`),
    ]),
  );
  return {
    dir,
    files,
    builtIn: findBuiltIn,
    // An import would have TypeScript and the bundler work through two megabytes of JSON.
    icons: createRequire(import.meta.url)(
      '@tabler/icons/tabler-nodes-outline.json',
    ) as Input['icons'],
    readAsset: async (path) => files.get(path)?.read() ?? new Uint8Array(),
    measureImage,
    processImage,
    processFont,
    readPixels,
    removeMetadata,
  };
}

/** Throws a `ContentError` that lists every error. */
export async function readContent(dir: string, options?: Options): Promise<LoadedSite> {
  const result = await runPipeline(createDiskInput(dir), options);
  const [first, ...others] = result.contents;
  if (!first || hasError(result.findings)) throw new ContentError(result.findings);
  return { ...result, contents: [first, ...others] };
}
