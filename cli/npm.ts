import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';

/** An address as npm wants it, and valid from any folder. A web address means a Git repository. */
export function toPackageSpec(address: string): string {
  const spec = address.trim();
  if (/^https?:/.test(spec)) return spec.endsWith('.tgz') ? spec : `git+${spec.replace(/\/$/, '')}`;
  const isFile = spec.startsWith('file:') || spec.endsWith('.tgz');
  return isFile ? `file:${path.resolve(spec.replace(/^file:/, ''))}` : spec;
}

/** Runs npm quietly. If it fails, the error holds its output. */
export async function runNpm(args: string[], cwd = '.'): Promise<void> {
  await execa('npm', [...args, '--no-audit', '--no-fund', '--loglevel=error'], { cwd });
}

/** Gives `use` an empty folder, for work that must succeed before the site is changed. */
export async function withTemporaryFolder(use: (dir: string) => Promise<void>): Promise<void> {
  const dir = await mkdtemp(path.join(tmpdir(), 'site-'));
  try {
    await use(dir);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}
