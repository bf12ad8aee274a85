import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ContentError, filterBySeverity } from '../findings.ts';
import type { Input, InputFile } from '../input.ts';
import type { Content } from '../kinds/content.ts';
import { runPipeline, type Options, type Result } from '../pipeline.ts';
import { inspectKey } from './inspect-key.ts';
import { listFolder } from './list-files.ts';
import { processImage, readPixels } from './process-image.ts';

/** A site that builds: none of its findings is an error. */
export type LoadedSite = Result & { contents: [Content, ...Content[]] };

const onDisk = (file: string): InputFile => ({
  size: statSync(file).size,
  read: () => readFileSync(file),
});

export const diskInput = (dir: string): Input => ({
  dir,
  files: new Map(
    listFolder(dir).map(({ path, isStrayLink }) => [
      path.normalize(),
      isStrayLink
        ? { isStrayLink, size: 0, read: () => new Uint8Array() }
        : onDisk(`${dir}/${path}`),
    ]),
  ),
  builtIn: (path) =>
    existsSync(`src/content/${path}`) ? onDisk(`src/content/${path}`) : undefined,
  // An import would have TypeScript and the bundler work through two megabytes of JSON.
  icons: createRequire(import.meta.url)(
    '@tabler/icons/tabler-nodes-outline.json',
  ) as Input['icons'],
  processImage,
  inspectKey,
  readPixels,
});

/** Throws a `ContentError` that lists every error. */
export async function readContent(dir: string, options?: Options): Promise<LoadedSite> {
  const result = await runPipeline(diskInput(dir), options);
  const errors = filterBySeverity(result.findings, 'error');
  const [first, ...others] = result.contents;
  if (!first || errors.length > 0) throw new ContentError(errors);
  return { ...result, contents: [first, ...others] };
}
