import { readFileSync } from 'node:fs';
import path from 'node:path';

/**
 * Compares the lockfile with npm's own record of its last finished install.
 * @param {string} projectDir
 * @returns {boolean}
 */
export function isInstalled(projectDir) {
  const wanted = readPackages(path.join(projectDir, 'package-lock.json'));
  const present = readPackages(path.join(projectDir, 'node_modules', '.package-lock.json'));
  if (!wanted || !present) return false;

  return Object.entries(wanted).every(([folder, { version, optional }]) => {
    const installed = present[folder];
    // The nameless entry is the project itself, and most optional ones are for other platforms.
    return installed ? installed.version === version : folder === '' || optional;
  });
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }> | undefined}
 */
function readPackages(lockfile) {
  try {
    return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
  } catch {
    return undefined;
  }
}
