import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { contentDir } from '../src/content/.server/content';

const SAMPLE_EVERY_MS = 200;

export interface Build {
  dir: string;
  seconds: number;
  /** Zero on a system without `ps`. */
  peakBytes: number;
}

/** The resident memory of a process and all that it has started. */
async function treeBytes(root: number) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const processes = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const tree = new Set([root]);
  let bytes = 0;
  for (const member of tree) {
    for (const [pid = 0, parent, kibibytes = 0] of processes) {
      if (parent === member) tree.add(pid);
      if (pid === member) bytes += kibibytes * 1024;
    }
  }
  return bytes;
}

export async function buildSite(dir: string, content = contentDir()): Promise<Build> {
  console.error(`Building the site from ${content}`);
  const start = performance.now();
  const build = spawn(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], {
    env: { ...process.env, OUT_DIR: dir, CONTENT_DIR: content },
    // Standard output is kept for the tables.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  const end = once(build, 'exit').then(() => performance.now());

  let peakBytes = 0;
  while (build.pid && build.exitCode === null && build.signalCode === null) {
    peakBytes = Math.max(peakBytes, await treeBytes(build.pid).catch(() => 0));
    await setTimeout(SAMPLE_EVERY_MS);
  }
  const seconds = ((await end) - start) / 1000;
  if (build.exitCode !== 0) throw new Error('The build failed.');
  return { dir, seconds, peakBytes };
}
