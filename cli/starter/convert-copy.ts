import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { isFullCopy } from '../../build/paths.ts';
import { PACKAGE } from '../manifest.ts';
import { runNpm, toPackageSpec, withTemporaryFolder } from '../npm.ts';
import { writeReplacement } from './apply-starter.ts';

/** A workflow may not push a change to a workflow file, so these stay as they are. */
const WORKFLOWS = '.github';

/**
 * Turns a full copy of the sample into the folder that `init` writes, with the package at `address`
 * as its dependency. It deletes only what Git has committed, and only once the new folder is ready.
 */
export async function convertCopy(address: string, languages: string[]): Promise<void> {
  if (!isFullCopy()) throw new Error('This site has been started already. Nothing was changed.');
  if ((await execa`git status --porcelain`).stdout)
    throw new Error('Commit your changes first, so that Git keeps what this command deletes.');

  await withTemporaryFolder(async (site) => {
    writeReplacement(path.join(site, 'src/data'), {
      contentDir: 'src/data',
      languages: languages.length > 0 ? languages : undefined,
      repository: process.env.GITHUB_REPOSITORY,
    });
    console.log(`Installing the package from ${address}`);
    writeFileSync(path.join(site, 'package.json'), '{}');
    await runNpm(['install', toPackageSpec(address)], site);
    // The installed version's own command, which may be newer than this copy.
    await execa('node', [`node_modules/${PACKAGE.name}/cli/bin.js`, 'init'], { cwd: site });

    await execa('git', ['rm', '-r', '--quiet', '--', '.', `:!${WORKFLOWS}`]);
    for (const name of readdirSync(site))
      if (name !== 'node_modules' && name !== WORKFLOWS)
        cpSync(path.join(site, name), name, { recursive: true });
  });
  console.log('This is now a blank firm with one dependency. Commit it, and run "npm install".');
}
