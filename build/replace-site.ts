import { existsSync, readdirSync, renameSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';

function holdsOtherFiles(dir: string): boolean {
  const names = existsSync(dir) ? readdirSync(dir) : [];
  return names.some((name) => name !== '.DS_Store') && !names.includes('_headers');
}

/** Puts a finished site in the place of the last one, which stays whole until that moment. */
export async function replaceSite(outDir: string, siteDir: string): Promise<void> {
  const target = path.resolve(outDir);
  if (holdsOtherFiles(target)) {
    throw new Error(`${outDir} holds files that are not a built site. Empty it, or set OUT_DIR.`);
  }

  // A rename cannot cross file systems, so the site is first copied next to its place.
  await mkdir(path.dirname(target), { recursive: true });
  const staging = await mkdtemp(`${target}.swap-`);
  try {
    await cp(siteDir, path.join(staging, 'new'), { recursive: true });
    if (existsSync(target)) renameSync(target, path.join(staging, 'old'));
    renameSync(path.join(staging, 'new'), target);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
