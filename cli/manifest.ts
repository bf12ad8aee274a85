import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../build/paths.ts';

/** The fields of a package.json that the commands use. */
interface Manifest {
  name: string;
  version: string;
  description: string;
  scripts?: Record<string, string>;
  allowScripts?: Record<string, boolean>;
  dependencies?: Record<string, string>;
}

export const readManifest = (dir: string): Manifest =>
  JSON.parse(readFileSync(path.join(dir, 'package.json'), 'utf8')) as Manifest;

/** This package's own package.json. */
export const PACKAGE = readManifest(packageRoot);

/** Where the site in the current folder installs this package from, as npm has recorded it. */
export const readPackageAddress = (): string | undefined =>
  existsSync('package.json') ? readManifest('.').dependencies?.[PACKAGE.name] : undefined;
