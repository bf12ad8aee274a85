import path from 'node:path';
import { execa } from 'execa';
import { outDir, packageRoot, sitePath, siteRoot } from '../build/paths.ts';

function* tidyMessage(chunk: unknown): Generator<string> {
  const [line, prefix] = [String(chunk), siteRoot + path.sep];
  // React Router 7 passes this option to Vite itself, and no setting turns Vite's warning off.
  if (line.includes('The `envFile` option is deprecated')) return;
  // Shorten the absolute path that starts a content error to src/data/….
  yield line.startsWith(prefix) ? line.slice(prefix.length) : line;
}

/**
 * Runs React Router's command, and returns its exit code. The router works only from the folder of
 * its configuration, so it starts in the package and is given the site's folders as absolute paths.
 */
export async function runRouter(command: 'dev' | 'build', options: string[]): Promise<number> {
  const result = await execa('react-router', [command, ...options], {
    cwd: packageRoot,
    preferLocal: true,
    env: {
      SITE_ROOT: siteRoot,
      CONTENT_DIR: sitePath(process.env.CONTENT_DIR ?? 'src/data'),
      OUT_DIR: sitePath(outDir()),
      // A host may have set NODE_ENV to anything.
      NODE_ENV: command === 'dev' ? 'development' : 'production',
      WITH_DRAFTS: String(command === 'dev'),
    },
    stdio: ['inherit', 'inherit', [tidyMessage, 'inherit']],
    buffer: false,
    reject: false,
  });
  // `code` means that the process failed to spawn, so it has printed no error of its own.
  if (result.code) throw new Error(result.message);
  return result.exitCode ?? 1;
}
