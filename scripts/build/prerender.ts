import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import path from 'node:path';

const routerPackage = createRequire(import.meta.url).resolve('@react-router/dev/package.json');
// Run through Node rather than by name, which on Windows would need a shell.
const routerCommand = path.join(routerPackage, '../bin.js');

/** Runs React Router's build in a folder, and returns where the browser's files are. */
export async function prerender(buildDir: string): Promise<string> {
  const router = spawn(process.execPath, [routerCommand, 'build', '--logLevel', 'warn'], {
    stdio: 'inherit',
    // Under a test runner's NODE_ENV, Vite would bundle React's development build.
    env: { ...process.env, NODE_ENV: 'production', BUILD_DIR: buildDir },
  });
  await once(router, 'exit');
  if (router.exitCode !== 0) throw new Error('React Router could not build the site.');
  return path.join(buildDir, 'client');
}
