import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import path from 'node:path';

const routerPackage = createRequire(import.meta.url).resolve('@react-router/dev/package.json');
// Run through Node rather than by name, which on Windows would need a shell.
const routerCommand = path.join(routerPackage, '../bin.js');
const OPTIONS = ['--config', 'scripts/build/vite.config.ts', '--logLevel', 'warn'];

// Vite says this of the router's own plugin, many times over.
const NOISE = /^.*The `envFile` option is deprecated.*\n/gm;

/** Runs React Router's build in a folder, and returns where the browser's files are. */
export function prerender(buildDir: string): string {
  const router = spawnSync(process.execPath, [routerCommand, 'build', process.cwd(), ...OPTIONS], {
    stdio: ['ignore', 'inherit', 'pipe'],
    encoding: 'utf8',
    env: {
      ...process.env,
      BUILD_DIR: buildDir,
      // Under a test runner's NODE_ENV, Vite would bundle React's development build.
      NODE_ENV: 'production',
      VITE_CONFIG_NATIVE_IGNORE_WARNING: 'true',
    },
  });
  process.stderr.write(router.stderr.replace(NOISE, ''));
  if (router.status !== 0) throw new Error('React Router could not build the site.');
  return path.join(buildDir, 'client');
}
