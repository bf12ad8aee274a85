// Runs before anything is installed, so it is plain JavaScript and imports no package.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { isInstalled } from './is-installed.js';
import { satisfies } from './node-version.js';

/** @type {{ engines: { node: string } }} */
const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));

if (!satisfies(process.versions.node, engines.node)) {
  console.error(
    `This project needs Node ${engines.node}, and this is Node ${process.versions.node}.`,
  );
  console.error('Install the current LTS release from https://nodejs.org and try again.');
  process.exit(1);
}

// The benchmark names its own folder too.
const folders = process.argv.length > 2 ? process.argv.slice(2) : ['.'];

for (const cwd of folders.filter((folder) => !isInstalled(folder))) {
  // `npm pack` leaves the lockfile out. `npm install` writes one, which the next run then finds.
  const verb = existsSync(`${cwd}/package-lock.json`) ? 'ci' : 'install';
  const command = `npm ${verb} --include=dev --no-audit --no-fund`;
  console.log(`Installing the packages of ${cwd}/package.json: ${command}`);
  // On Windows npm is a batch file, which only a shell can start.
  if (spawnSync(command, { cwd, shell: true, stdio: 'inherit' }).status !== 0) process.exit(1);
}
