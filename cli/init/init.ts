import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../build/paths.ts';
import { PACKAGE, readPackageAddress, readManifest } from '../manifest.ts';
import { writeContent } from '../starter/write-content.ts';

const CONTENT_DIR = 'src/data';

/** Files that are copied unchanged from this repository into a new site. */
const SHARED_FILES = [
  '.node-version',
  'wrangler.jsonc',
  '.github/workflows/scheduled-deploy.yml',
  '.github/workflows/update.yml',
];

/** Each file of a site, and its source in the package. npm packs no file named `.gitignore`. */
const FILES = {
  'README.md': 'cli/init/template/README.md',
  '.gitignore': 'cli/init/template/gitignore',
  ...Object.fromEntries(SHARED_FILES.map((file) => [file, file])),
};

/** Named as in a full copy, so that the manual and the workflows fit both. */
const SCRIPTS = {
  start: 'npm run build && npm run preview --',
  test: 'npm run build',
  dev: `${PACKAGE.name} dev`,
  edit: `${PACKAGE.name} edit`,
  build: `${PACKAGE.name} build`,
  preview: `${PACKAGE.name} preview`,
  'check:content': `${PACKAGE.name} check`,
  'check:launch': `${PACKAGE.name} check --launch`,
  'deploy:due': `${PACKAGE.name} deploy-due`,
  starter: `${PACKAGE.name} starter`,
  update: `${PACKAGE.name} update`,
};

function writeIfMissing(target: string, write: () => void): void {
  if (existsSync(target)) return console.log(`Kept  ${target}`);
  write();
  console.log(`Wrote ${target}`);
}

/** `npm install` has written package.json already. This adds to it, and changes no value. */
function addScripts(): void {
  const own = readManifest('.');
  const scripts = { ...SCRIPTS, ...own.scripts };
  const manifest = { private: true, allowScripts: PACKAGE.allowScripts, ...own, scripts };
  writeFileSync('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
  console.log('Added the scripts to package.json');
  for (const [name, command] of Object.entries(SCRIPTS))
    if (own.scripts?.[name] && own.scripts[name] !== command)
      console.log(`Kept  its script "${name}", which would have been: ${command}`);
}

/** Makes the current folder a site that depends on this package. It overwrites nothing. */
export function init({ languages }: { languages?: string[] }): void {
  if (existsSync('vite.config.ts'))
    throw new Error(
      `This folder is a full copy. To move it over, keep only ${CONTENT_DIR}: see docs/owners/updating.md.`,
    );
  if (!readPackageAddress())
    throw new Error('Install the package in this folder first: npm install <its address>');

  writeIfMissing(CONTENT_DIR, () => writeContent(CONTENT_DIR, { languages }));
  for (const [target, source] of Object.entries(FILES))
    writeIfMissing(target, () => cpSync(packagePath(source), target));
  addScripts();
  console.log('\nNext, run "npm run edit".');
}
