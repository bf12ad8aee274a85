import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { isFullCopy } from '../../build/paths.ts';
import { PACKAGE, readPackageAddress, readManifest } from '../manifest.ts';
import { runNpm, toPackageSpec, withTemporaryFolder } from '../npm.ts';
import { listStepsSince } from './changelog.ts';

const LOCKFILE = 'package-lock.json';
const INSTALLED = `node_modules/${PACKAGE.name}`;

/** The release that a folder's lockfile names. Its `id` is the commit, or the packed file's hash. */
function readRelease(dir: string): { version: string; id: string } {
  const { packages } = JSON.parse(readFileSync(path.join(dir, LOCKFILE), 'utf8'));
  const { version, resolved, integrity } = packages[INSTALLED];
  return { version, id: resolved?.split('#')[1] ?? integrity };
}

/** Writes a lockfile to `trialDir` with the newest release at an address, and its newest libraries. */
async function resolveNewest(trialDir: string, address: string): Promise<void> {
  const manifest = readManifest('.');
  const dependencies = { ...manifest.dependencies, [PACKAGE.name]: toPackageSpec(address) };
  writeFileSync(path.join(trialDir, 'package.json'), JSON.stringify({ ...manifest, dependencies }));
  if (existsSync('.npmrc')) cpSync('.npmrc', path.join(trialDir, '.npmrc'));
  await runNpm(['install', '--package-lock-only'], trialDir);
}

/** Runs a command of the version that is installed in `cwd`. */
const runInstalled = (cwd: string, ...args: string[]) =>
  execa('node', [`${INSTALLED}/cli/bin.js`, ...args], {
    cwd,
    // The trial has its own copy of the content, and must not write to the owner's OUT_DIR.
    env: cwd === '.' ? {} : { CONTENT_DIR: 'src/data', OUT_DIR: 'dist' },
    reject: false,
  });

/** Throws unless the site could be deployed with the version in `trialDir`. */
async function assertDeployable(trialDir: string): Promise<void> {
  cpSync(process.env.CONTENT_DIR ?? 'src/data', path.join(trialDir, 'src/data'), {
    recursive: true,
    verbatimSymlinks: true,
  });
  let result = await runInstalled(trialDir, 'build');
  // A host may run the launch check before each build, so a site that passes it must go on passing.
  if (!result.failed && !(await runInstalled('.', 'check', '--launch')).failed)
    result = await runInstalled(trialDir, 'check', '--launch');
  if (result.failed)
    throw new Error(`${result.stderr.trim()}\n\nThe update is refused. Nothing was changed.`);
}

/** Installs the versions that passed the trial build. Restores the lockfile if that fails. */
async function installFromTrial(trialDir: string, newAddress?: string): Promise<void> {
  const before = readFileSync(LOCKFILE);
  cpSync(path.join(trialDir, LOCKFILE), LOCKFILE);
  try {
    await runNpm(['install', ...(newAddress ? [toPackageSpec(newAddress)] : [])]);
  } catch (error) {
    writeFileSync(LOCKFILE, before);
    throw error;
  }
}

/** With `check`, standard output stays empty unless an update exists. The workflow relies on that. */
export async function update(newAddress: string | undefined, { check }: { check?: boolean }) {
  if (isFullCopy()) {
    const message = 'Git updates a full copy: see docs/owners/updating.md.';
    if (check) return console.error(message);
    throw new Error(message);
  }
  const address = newAddress ?? readPackageAddress();
  if (!address || !existsSync(LOCKFILE))
    throw new Error(`Run this in the site's folder, which has package.json and ${LOCKFILE}.`);

  await withTemporaryFolder(async (trialDir) => {
    console.error('Looking for an update');
    await resolveNewest(trialDir, address);
    const [installed, newest] = [readRelease('.'), readRelease(trialDir)];
    if (newest.id === installed.id && (check || !newAddress))
      return console.error(`The site has the newest version, ${installed.version}.`);

    const name = `${newest.version === installed.version ? 'A revision of version' : 'Version'} ${newest.version}`;
    if (check)
      return console.log(
        `${name} is available, and the site has ${installed.version}. To take it, run the workflow "Update the site" under Actions, or "npm run update".`,
      );

    console.log(`${name} is being tried on your content.`);
    await runNpm(['ci'], trialDir);
    // Print the upgrade steps first: if the build fails, one of them may be the fix.
    const changelog = readFileSync(path.join(trialDir, INSTALLED, 'CHANGELOG.md'), 'utf8');
    console.log(
      `\n${listStepsSince(changelog, installed.version) || 'It has no steps to take.'}\n`,
    );
    await assertDeployable(trialDir);
    await installFromTrial(trialDir, newAddress);
    console.log(`The site is updated to version ${newest.version}.`);
  });
}
