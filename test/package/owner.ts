import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { listSiteFiles } from '../../build/hosting/list-site-files';

export const inScratch = (name) => join(process.env.SCRATCH_DIR, name);

/** The folder in which the packed file is installed. */
export const installedSite = () => inScratch('from-file');

/** Runs commands as from an owner's terminal in `cwd`, which knows nothing of the checkout. */
export const terminalIn = (cwd) =>
  execa({
    cwd,
    env: {
      CONTENT_DIR: undefined,
      OUT_DIR: undefined,
      NO_COLOR: '1',
      FORCE_COLOR: undefined,
      PATH: process.env.PATH.split(delimiter)
        .filter((folder) => !folder.includes('node_modules'))
        .join(delimiter),
    },
  });

/** Builds a content folder with the installed package. */
export const buildWithPackage = (contentDir, siteDir) =>
  terminalIn(installedSite())({
    env: { CONTENT_DIR: contentDir, OUT_DIR: siteDir },
    reject: false,
  })`npx --no security-company-site build`;

/** The text of each of a site's own files, by its path. */
export async function readSiteFolder(dir) {
  const files = (await listSiteFiles(dir)).filter(
    (file) => !/^\/(node_modules|\.git)\//.test(file),
  );
  return Object.fromEntries(files.map((file) => [file.slice(1), readFileSync(dir + file, 'utf8')]));
}

/** What `init` leaves in a folder, apart from the content. */
export const SITE_FILES = [
  '.github/workflows/scheduled-deploy.yml',
  '.github/workflows/update.yml',
  '.gitignore',
  '.node-version',
  'README.md',
  'package-lock.json',
  'package.json',
  'wrangler.jsonc',
];

export const listBesideContent = (files) =>
  Object.keys(files).filter((file) => !file.startsWith('src/data/'));
