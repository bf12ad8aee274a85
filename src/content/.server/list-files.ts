import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { IGNORED_FILES } from '../load/ignored-files.ts';

interface Listed {
  /** Written with forward slashes. */
  path: string;
  /** A symbolic link that leads out of the folder, to a hidden file, or round in a circle. */
  isStrayLink: boolean;
}

function walk(folder: string, prefix: string, above: string[]): Listed[] {
  const [root = folder] = above;
  return readdirSync(folder).flatMap((name) => {
    const [path, file] = [prefix + name, join(folder, name)];
    if (IGNORED_FILES.test(path)) return [];
    const real = existsSync(file) ? realpathSync(file) : undefined;
    if (!real || above.includes(real) || !real.startsWith(root + sep) || isHidden(root, real))
      return { path, isStrayLink: true };
    const stats = statSync(real);
    if (stats.isDirectory()) return walk(real, `${path}/`, [...above, real]);
    return stats.isFile() ? { path, isStrayLink: false } : [];
  });
}

const isHidden = (root: string, file: string): boolean =>
  IGNORED_FILES.test(relative(root, file).replaceAll(sep, '/'));

/** Everything that an editor has put under the folder. */
export function listFolder(folder: string): Listed[] {
  if (!existsSync(folder)) return [];
  const root = realpathSync(folder);
  return walk(root, '', [root]).sort((a, b) => (a.path < b.path ? -1 : 1));
}

export const listFiles = (folder: string): string[] =>
  listFolder(folder).flatMap(({ path, isStrayLink }) => (isStrayLink ? [] : path));
