// Two folders matter: the package, which holds this code, and the site, which holds the content.
// They are the same in a full copy. An owner's site has the package in its node_modules.

import path from 'node:path';

export const packageRoot = path.resolve(import.meta.dirname, '..');

/** The absolute path of a file that the package ships. */
export const packagePath = (file: string): string => path.join(packageRoot, file);

/** The working directory, except in React Router's process: see cli/run-router.ts. */
export const siteRoot = process.env.SITE_ROOT ?? process.cwd();

/** The absolute path of a file in the site's folder. */
export const sitePath = (file: string): string => path.resolve(siteRoot, file);

/** Whether the site's folder is the package itself, and not a site that depends on it. */
export const isFullCopy = (): boolean => siteRoot === packageRoot;

export const outDir = (): string => process.env.OUT_DIR || 'dist';

/** Repeats `paths` of tsconfig.json, which Vite ignores for files under node_modules. */
export const SOURCE_ALIAS = { '~': packagePath('src') };
