import { spawnSync } from 'node:child_process';
import { contentDir } from '../src/content/.server/content';

export interface Build {
  dir: string;
  seconds: number;
}

export function buildSite(dir: string, content = contentDir()): Build {
  console.error(`Building the site from ${content}`);
  const start = performance.now();
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync('npm run --silent build', {
    shell: true,
    env: { ...process.env, OUT_DIR: dir, CONTENT_DIR: content },
    // Standard output is kept for the tables.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) throw new Error('The build failed.');
  return { dir, seconds: (performance.now() - start) / 1000 };
}
