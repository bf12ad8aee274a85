import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { PlainError } from '../src/content/report/plain-error.ts';
import { NGINX_CONFIG_START, getNginxConfigPath } from './hosting/nginx-config.ts';

/** The file that lists what the last build wrote. It lies outside the site, so no host serves it. */
const getManifestPath = (dir: string): string => `${path.resolve(dir)}.build-manifest.txt`;

function hashEntry(file: string, entry: fs.Dirent): string {
  if (entry.isDirectory()) return 'folder';
  if (!entry.isFile()) return 'link';
  return createHash('sha256').update(fs.readFileSync(file)).digest('hex');
}

/** Walks the files and folders below `root`, parents first, and gives each one's manifest line. */
function* listEntries(root: string, folder = ''): Generator<{ name: string; line: string }> {
  for (const entry of fs.readdirSync(path.join(root, folder), { withFileTypes: true })) {
    // Finder creates this in every folder that it opens.
    if (entry.name === '.DS_Store') continue;
    const name = path.posix.join(folder, entry.name);
    yield { name, line: `${hashEntry(path.join(root, name), entry)} ${name}` };
    if (entry.isDirectory()) yield* listEntries(root, name);
  }
}

const readIfExists = (file: string): string =>
  fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';

/** The first thing that a build into `dir` would destroy, and that no build wrote. */
function findForeignPath(dir: string): string | undefined {
  const config = readIfExists(getNginxConfigPath(dir));
  if (config && !config.startsWith(NGINX_CONFIG_START)) return getNginxConfigPath(dir);
  if (!fs.existsSync(dir)) return undefined;
  if (!fs.statSync(dir).isDirectory()) return dir;

  const written = new Set(readIfExists(getManifestPath(dir)).split('\n'));
  for (const { name, line } of listEntries(dir))
    if (!written.has(line)) return path.join(dir, name);
  return undefined;
}

/** Throws unless `dir` is missing, empty, or holds only what the last build wrote there. */
export function assertReplaceable(dir: string): void {
  const foreign = findForeignPath(dir);
  if (!foreign) return;
  throw new PlainError(`The build would delete ${foreign}, and has no record of writing it. Nothing was changed.
Move what you want to keep and delete ${dir}, or set OUT_DIR to another folder.`);
}

/**
 * Replaces the last site with a finished one. It swaps what `dir` holds and leaves `dir` itself,
 * which may be a mount point or a symbolic link.
 */
export function replaceSite(dir: string, siteDir: string): void {
  assertReplaceable(dir);
  const manifest = [...listEntries(siteDir)].map(({ line }) => `${line}\n`).join('');
  fs.mkdirSync(dir, { recursive: true });
  const oldNames = fs.readdirSync(dir);

  // Copy first, since that is slow and can fail. The swap is then only renames on one file system.
  const staging = fs.mkdtempSync(path.join(dir, '.swap-'));
  const [incoming, outgoing] = [path.join(staging, 'new'), path.join(staging, 'old')];
  try {
    fs.cpSync(siteDir, incoming, { recursive: true });
    fs.mkdirSync(outgoing);
    fs.writeFileSync(getManifestPath(dir), manifest);
    for (const name of oldNames) fs.renameSync(path.join(dir, name), path.join(outgoing, name));
    for (const name of fs.readdirSync(incoming))
      fs.renameSync(path.join(incoming, name), path.join(dir, name));
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
}
